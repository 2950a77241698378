// What lies on the organiser's machine, or goes wrong with it, is never an entrant's business.

#include <unistd.h>

#include "tests/hand_ins/classroom.hpp"

namespace seabattle::test {
namespace {

TEST_CASE("A full disk stops submit, and is nobody's refusal") {
    Classroom room;
    const std::string megabytes(3 << 20, 'x');
    room.put("copied/ann", {{"bot.py", room.python_bot}, {"data", megabytes}});
    room.zip("unpacked/ann.zip", {{"bot.py", room.python_bot}, {"data", megabytes}});
    room.put("canvas", {{"ann_4001_90001_bot.py", room.python_bot}, {"ann_4001_90002_data.bin", megabytes}});
    room.put(
        "built/ann",
        {{"bot.py", room.python_bot},
         {"bot.json",
          R"({"build": "sh -c 'head -c 3000000 /dev/zero >data || { rm data; exit 1; }'", "run": "python3 bot.py"})"}});
    fs::create_directory(room.path("store"));
    room.env["SEABATTLE_HOME"] = room.path("store");
    const Words own_mounts =
        getuid() == 0 ? Words{"unshare", "--mount"} : Words{"unshare", "--mount", "--map-root-user"};
    for (const Words& hand_in : {Words{"copied/ann"},
                                 {"--each", "copied"},
                                 {"--each", "unpacked"},
                                 {"--each", "canvas"},
                                 {"--each", "built"}}) {
        INFO(hand_in.back());
        const Finished run = room.run(
            own_mounts +
            Words{"sh", "-c", R"(mount -t tmpfs -o size=2m full store; "$@" >&2; echo $?; "$1" bots --json)",
                  "sh"} +
            Arena::arena(Words{"submit", "--rules", "small.json"} + hand_in));
        CHECK_THAT(run.err, Has("No space left on device"));
        CHECK(lines_of(run.out).at(0) == "1");
        CHECK(Json::parse(lines_of(run.out).at(1))["refused"].empty());
    }
}

TEST_CASE("A refusal is the same whatever lies at a place that the hand-in names") {
    Classroom room;
    const std::string secret = room.path("private/answers");
    const std::string climb = "../../../../../../../../../../../.." + secret;
    int count = 0;
    const auto add = [&](const Json& manifest) {
        room.put("class/" + std::to_string(++count),
                 {{"bot.py", room.python_bot}, {"bot.json", manifest.dump()}});
    };
    for (const std::string& name :
         Words{secret, climb, "/usr/.." + secret, climb.substr(0, climb.size() - 7) + "ANSWERS"}) {
        add({{"run", name}});
        add({{"run", "sh " + name}});
        add({{"build", name}, {"run", "python3 bot.py"}});
    }
    add({{"run", "answers"}, {"env", {{"PATH", room.path("private").string() + ":/usr/bin"}}}});
    add({{"build", "ln -s " + secret + " bot"}, {"run", "./bot"}});
    room.put("class/shebang", {{"bot", "#!" + secret + "\n"}, {"bot.json", R"({"run": "./bot"})"}});
    room.put("class/link", {{"bot.py", room.python_bot}});
    fs::create_symlink(secret, room.path("class/link/data"));

    const auto told = [&] {
        Json all;
        for (const auto& [name, receipt] : room.submit_each("class")) {
            CHECK(receipt["ok"] == false);
            all[name] = {receipt["problems"], receipt["manifest"]};
        }
        return all;
    };
    const Json without = told();
    CHECK(without.size() == 16);
    room.write("private/answers", "#!/opt/secret/interpreter\n");
    room.shell("chmod -R a+rx private");
    CHECK(told() == without);
    room.shell("echo 42 | gzip >private/answers");
    CHECK(told() == without);
}

TEST_CASE("What is stored for an entrant to read has no flag, and no path of the organiser's") {
    Classroom room;
    room.write("opt/bin/sail", "#!/bin/sh\n");
    room.shell("chmod -R a+rx opt");
    room.env["PATH"] = room.path("opt/bin").string() + ":/usr/bin:/bin";
    room.put("class/hidden", {{"bot.json", R"({"run": "sail"})"}});
    room.put("class/garbled", {{"bot.json", "{"}});
    room.put("class/twice", {{"one.py", room.python_bot}, {"two.py", room.python_bot}});
    room.zip("class/packed.zip", {{"bot.json", R"({"rnu": 1})"}});
    CHECK_THAT(room.submit({"--each", "class"}).out, Has("--allow-read") && Has("--run"));
    const Json refused = room.succeed({"bots", "--json"}).json()["refused"];
    CHECK(refused.size() == 4);
    CHECK_THAT(refused.dump(), Has("garbled/bot.json") && !Has(" --") && !Has(room.path().parent_path()));
}

}  // namespace
}  // namespace seabattle::test
