#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include "arena/support/descriptor.hpp"
#include "tests/end_to_end/arena.hpp"

using namespace seabattle;
using namespace seabattle::test;

namespace {

/// Listens on a free loopback port; the kernel completes connections without anyone accepting them.
struct LoopbackServer {
    LoopbackServer() : socket(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof(address);
        REQUIRE(bind(socket.get(), reinterpret_cast<sockaddr*>(&address), size) == 0);
        REQUIRE(listen(socket.get(), 16) == 0);
        getsockname(socket.get(), reinterpret_cast<sockaddr*>(&address), &size);
        port = ntohs(address.sin_port);
    }

    Descriptor socket;
    int port = 0;
};

/// An organiser with a home folder and a store: the user who runs the tests, or for root also `nobody`.
class Organiser : public Arena {
public:
    explicit Organiser(bool ordinary) {
        env["HOME"] = path("home");
        env["SEABATTLE_HOME"] = path("store");
        env["ORGANISER_TOKEN"] = "secret";
        env["TMPDIR"] = path("home");
        write("home/secret", "secret");
        for (const char* program : {"seabattle", "seabattle-bot"}) {
            fs::copy_file(program_path(program), path(program));
        }
        if (ordinary && geteuid() == 0) {
            fs::permissions(path().parent_path(), fs::perms::others_exec, fs::perm_options::add);
            REQUIRE(run({"chown", "-R", "65534:65534", "."}).status == 0);
            prefix_ = {"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"};
        }
    }

    Finished as_organiser(const Words& arguments) {
        Finished finished = run(prefix_ + Words{"./seabattle"} + arguments);
        INFO(finished.out + finished.err);
        REQUIRE(finished.status == 0);
        return finished;
    }

private:
    Words prefix_;
};

}  // namespace

TEST_CASE("A submitted bot is confined, and the same bot unconfined is not") {
    const bool ordinary = GENERATE(false, true);
    INFO((ordinary ? "as an ordinary user" : "as the user who runs the tests"));
    const LoopbackServer server;
    Organiser organiser(ordinary);
    organiser.write("prober/prober.py", organiser.read("prober.py"));
    organiser.write("prober/harness.py", organiser.read("harness.py"));
    organiser.write(
        "prober/bot.json",
        json_text({{"run", "python3 prober.py"},
                   {"env", {{"PORT", server.port}, {"ROOT", organiser.path().string()}, {"OUT", "out"}}}}));
    organiser.as_organiser({"submit", "prober", "--rules", "small.json"});

    const auto check_probe = [&](const Words& options, bool expected) {
        fs::remove_all(organiser.path("out"));
        const Finished run = organiser.as_organiser(Words{"run", "prober", "random", "--rules", "small.json",
                                                          "--games", "1", "--out", "out", "--json"} +
                                                    options);
        CHECK(has_no_forfeits(run.json()));
        CHECK(bot_named(run.json(), "prober")["confined"] == !expected);
        CHECK((run.err.find("unconfined: prober") != std::string::npos) == expected);
        const Json worked = Json::parse(lines_of(organiser.read("out/logs/prober.log")).back().substr(6));
        CHECK(worked.size() == 11);
        for (const auto& attempt : worked.items()) {
            INFO(attempt.key());
            CHECK(attempt.value() == expected);
        }
    };
    check_probe({}, false);
    check_probe({"--strict-cpu", "--allow-read", "."}, false);
    check_probe({"--sandbox", "off"}, true);
}

TEST_CASE("A confined build sees and changes nothing outside its copy") {
    const bool ordinary = GENERATE(false, true);
    Organiser organiser(ordinary);
    organiser.write("maker/source.txt", organiser.read("minimal.py"));
    const std::string home = organiser.path("home");
    organiser.write(
        "maker/bot.json",
        json_text(
            {{"build",
              {"sh", "-c", "cp " + home + "/secret .; touch " + home + "/planted; cp source.txt bot.py"}},
             {"run", "python3 bot.py"}}));
    const auto leaks = [&](const Words& options) {
        const Json receipt =
            organiser.as_organiser(Words{"submit", "maker", "--rules", "small.json", "--json"} + options)
                .json();
        return std::pair(organiser.has("store/files/" + receipt["hash"].get<std::string>() + "/secret"),
                         organiser.has("home/planted"));
    };
    CHECK(leaks({}) == std::pair(false, false));
    CHECK(leaks({"--sandbox", "off", "--name", "loose"}) == std::pair(true, true));
    CHECK_FALSE(organiser.has("maker/bot.py"));
}

TEST_CASE("A bot.json cannot open a file by naming it, but --allow-read can") {
    Arena arena;
    const fs::path book = arena.write("data/book.txt", "e4");
    arena.write("reader/bot.py", "import sys\nopen(sys.argv[1])\n" + arena.read("minimal.py"));
    arena.write("reader/bot.json", json_text({{"run", {"python3", "bot.py", book.string()}}}));
    const Words check{"check", "./reader", "--rules", "small.json", "--sandbox", "all"};
    CHECK_THAT(arena.seabattle(check).out, Has("FileNotFoundError"));
    arena.succeed(check + Words{"--allow-read", "data"});
}

TEST_CASE("Where confinement is unavailable the arena refuses, and says the cure") {
    Arena arena;
    fs::permissions(
        arena.write("broken/bwrap",
                    "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2\nexit 1\n"),
        fs::perms::owner_all);
    arena.env["PATH"] = arena.path("broken");
    check_refusal(arena.seabattle({"submit", "minimal.py"}), "No permissions to create new namespace");
    arena.env["PATH"] = arena.path("data");
    check_refusal(arena.seabattle({"run", "easy", "hard", "--sandbox", "all"}),
                  "apt install bubblewrap); or run them unconfined, at your own risk, with --sandbox off");
}

TEST_CASE("Java starts under the default memory limit on a large server") {
    Arena arena;
    arena.succeed({"new", "java", "mine"});
    arena.env["JAVA_TOOL_OPTIONS"] = "-XX:MaxRAM=512g";
    CHECK(has_no_forfeits(arena
                              .succeed({"run", "./mine", "random", "--games", "1", "--startup-ms", "60000",
                                        "--move-ms", "30000", "--json"})
                              .json()));
    CHECK(arena.run({"prlimit", "--data=1073741824", "java", "-version"}).status != 0);
}
