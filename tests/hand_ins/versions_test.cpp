#include "tests/hand_ins/classroom.hpp"

using namespace seabattle;
using namespace seabattle::test;

TEST_CASE("A name is one name in any normal form") {
    Classroom room;
    room.write("second.py", "# 2\n" + room.python_bot);
    CHECK(room.submit({"minimal.py", "--name", "Zoe\u0308", "--json"}).json()["name"] == "Zoë");
    CHECK(room.submit({"second.py", "--name", "Zoë", "--json"}).json()["version"] == 2);
    room.succeed({"run", "Zoe\u0308", "easy", "--games", "1", "--anchor", "Zoe\u0308", "--out", "out"});
    CHECK(lines_of(room.succeed({"export", "out", "--bot", "Zoe\u0308"}).out).size() == 1);

    // Format 1 kept a name as it came.
    fs::copy(source_path("tests/fixtures/format-1/store"), room.path("old"), fs::copy_options::recursive);
    room.shell("sed -i 's/\"alice\"/\"Zoe\u0308\"/' old/bots.json");
    room.env["SEABATTLE_HOME"] = room.path("old");
    const Json receipt = room.submit({"second.py", "--name", "Zoë", "--json"}).json();
    CHECK(receipt["name"] == "Zoe\u0308");
    CHECK(receipt["version"] == 2);
}

TEST_CASE("A bot's history has its versions, notes and refusals, and its files come back") {
    Classroom room;
    const auto hand_in = [&](const std::string& source, const Words& more = {}) {
        return room.submit(Words{room.write("anna.py", source)} + more);
    };
    hand_in(room.python_bot, {"--note", "week one"});
    CHECK_THAT(hand_in(room.python_bot).out, Has("unchanged"));
    CHECK_THAT(hand_in(room.python_bot, {"--run", "python3 -u anna.py"}).out, Has("Stored as anna@2"));
    const Finished refused = hand_in("raise SystemExit('\\x1b[2Jbroken')\n");
    CHECK(refused.status == 1);
    CHECK_THAT(refused.out, Has("Version 2 still plays"));
    CHECK_THAT(room.succeed({"bots", "show", "anna"}).out,
               Has("Note: week one") && Has("broken") && !Has("\x1b") && Has("Version 2 still plays"));
    CHECK(room.succeed({"bots", "--json"}).json()["refused"][0]["playing"] == 2);
    check_refusal(room.submit({room.write("anna.zip", "text")}), "Version 2 still plays");
    hand_in(room.python_bot);
    CHECK(room.succeed({"bots", "--json"}).json()["refused"].empty());
    const Json history = room.succeed({"bots", "show", "anna", "--json"}).json();
    CHECK(history["versions"].size() == 3);
    CHECK(history["refusals"].size() == 2);

    room.succeed({"bots", "get", "anna@2", "copy"});
    CHECK(room.read("copy/anna.py") == room.python_bot);
    CHECK_THAT(room.read("copy/bot.json"), Has("python3 -u anna.py"));
    check_refusal(room.seabattle({"bots", "get", "anna", "copy"}), "there already");
    check_refusal(room.seabattle({"bots", "get", "anna@9", "other"}), "no version 9");
    check_refusal(room.seabattle({"bots", "show", "ana"}), "did you mean \"anna\"");
    room.zip("boris.zip",
             {{"mine/renamed.py", with_crlf(room.python_bot)}, {"mine/README.md", "All my own work"}});
    CHECK_THAT(room.submit({"boris.zip"}).out, Has("warning: it has the same content as anna"));
}
