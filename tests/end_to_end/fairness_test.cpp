// A bot can only hurt itself.
#include <unistd.h>

#include <csignal>

#include "tests/end_to_end/arena.hpp"

using namespace seabattle;
using namespace seabattle::test;

TEST_CASE("Two bots that never say hello both lose, and are abandoned after three games") {
    Arena arena;
    const Json board = arena
                           .succeed({"run", "a=python3 exits.py hello", "b=python3 exits.py hello", "random",
                                     "--games", "10", "--match-length", "10", "--out", "out", "--json"})
                           .json();
    CHECK(board["double_forfeits"] == 10);
    for (const std::string name : {"a", "b"}) {
        const Json bot = bot_named(board, name);
        CHECK(bot["wins"] == 0);
        CHECK(bot["losses"] == 20);
        CHECK(bot["forfeits"] == Json{{"crash", 3}, {"abandoned", 14}, {"no-show", 3}});
    }
    CHECK_THAT(arena.succeed({"export", "out", "--format", "pgn"}).out, Has("[Result \"*\"]") && !Has("1/2"));
    arena.succeed({"verify", "out"});
}

TEST_CASE("Two bots that take turns to forfeit are abandoned") {
    Arena arena;
    arena.succeed({"run", "a=python3 exits.py", "b=python3 exits.py", "--games", "20", "--match-length", "20",
                   "--out", "out"});
    const std::vector<Json> games = arena.games("out");
    CHECK(std::ranges::count_if(games, [](const Json& game) { return game["reason"] == "crash"; }) == 6);
    CHECK(games.back()["reason"] == "abandoned");
    CHECK(games.back()["winner"].is_null());
    arena.succeed({"verify", "out"});
}

TEST_CASE("A bot that holds things up is named") {
    Arena arena;
    Running running = arena.start(
        Words{"sh", "-c", "exec \"$@\" 2>notes", "sh"} +
        Arena::arena({"run", "easy", "slow=python3 dawdler.py 0.3", "--move-ms", "30000", "--out", "out"}));
    CHECK(eventually(
        [&] { return arena.has("notes") && arena.read("notes").find("--game-ms") != std::string::npos; }));
    CHECK_THAT(arena.read("notes"), Has("slow is holding things up") && !Has("easy is"));
    running.signal(SIGINT);
    CHECK(running.wait().status == 130);
}

// The sanitizers need threads of their own.
TEST_CASE("Running out of processes is never a bot's forfeit", "[unsanitized]") {
    Arena arena;
    arena.write("threaded.js",
                R"(require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const { type, board } = JSON.parse(line);
    const cell = board?.join("").indexOf(".");
    const reply = { hello: {}, place: { ships: "auto" }, shoot: { shots: [[cell % 4, cell >> 2]] } }[type];
    if (reply) console.log(JSON.stringify(reply));
});)");
    for (const std::string program : {"seabattle", "seabattle-bot"}) {
        fs::copy(program_path(program), arena.path());
    }
    // Root has no limit. In a user namespace of its own, only the run's processes count.
    Words limited{"unshare", "--map-current-user", "prlimit"};
    if (getuid() == 0) {
        arena.run({"chown", "-R", "65534", arena.path().parent_path()});
        limited = Words{"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"} + limited;
    }
    std::array<int, 2> statuses{};
    for (const int limit : {1, 2, 3, 6, 9, 16, 20, 24, 30, 400}) {
        const Finished run = arena.run(
            limited + Words{"--nproc=" + std::to_string(limit), "./seabattle", "run", "random", "threaded.js",
                            "--rules", "small.json", "--games", "3", "--match-length", "1", "--jobs", "3",
                            "--move-ms", "30000", "--startup-ms", "3000", "--json"});
        INFO(std::to_string(limit) + ": " + run.err);
        ++statuses.at(run.status);
        if (run.status == 0) {
            CHECK(has_no_forfeits(run.json()));
        } else {
            CHECK_THAT(run.err, Has("out of processes"));
        }
    }
    CHECK((statuses[0] > 0 && statuses[1] > 0));
}
