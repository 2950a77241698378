// A results folder and the store of bots: whole wherever they are opened, and closed to other users.
#include <unistd.h>

#include <csignal>

#include "tests/end_to_end/arena.hpp"

using namespace seabattle;
using namespace seabattle::test;

namespace {

bool is_private(const fs::path& path) {
    return (fs::status(path).permissions() & (fs::perms::group_all | fs::perms::others_all)) ==
           fs::perms::none;
}

/// Interrupts a tournament once it has games, and leaves its database alone in the folder `copy`.
void copy_interrupted(Arena& arena) {
    Running running =
        arena.start(Arena::arena({"run", "easy", "random", "--games", "100000000", "--match-length", "2",
                                  "--rules", "small.json", "--jobs", "1", "--out", "out"}));
    REQUIRE(eventually([&] {
        return arena.has("out/tournament.db") && arena.seabattle({"replay", "out", "1"}).status == 0;
    }));
    running.signal(SIGINT);
    REQUIRE(running.wait().status == 130);
    CHECK(std::ranges::count_if(arena.files_in("out"), [](const std::string& name) {
              return name.starts_with("tournament.db");
          }) == 1);
    fs::create_directory(arena.path("copy"));
    fs::copy(arena.path("out/tournament.db"), arena.path("copy"));
}

}  // namespace

TEST_CASE("A tournament is one file, which opens anywhere and leaves nothing behind") {
    Arena arena;
    if (GENERATE(1, 2) == 1) {
        fs::copy(source_path("tests/fixtures/format-1/unfinished"), arena.path("copy"));
    } else {
        copy_interrupted(arena);
    }
    const std::string games = arena.succeed({"export", "copy"}).out;
    const auto check_reading = [&](const Words& wrapper) {
        INFO(wrapper.back());
        const Finished exported = arena.run(wrapper + Arena::arena({"export", "copy"}));
        INFO(exported.err);
        CHECK(exported.status == 0);
        CHECK((exported.out == games));
        CHECK(arena.run(wrapper + Arena::arena({"verify", "copy"})).status == 0);
        CHECK(arena.files_in("copy") == Words{"tournament.db"});
    };
    check_reading({"bwrap", "--dev-bind", "/", "/", "--ro-bind", arena.path("copy"), arena.path("copy")});

    const std::string size = std::to_string(fs::file_size(arena.path("copy/tournament.db")) + 8192);
    check_reading({"bwrap", "--dev-bind", "/", "/", "--bind", arena.path("copy"), "/mnt", "--size", size,
                   "--tmpfs", arena.path("copy"), "sh", "-c",
                   "cp /mnt/* copy && ! cp /dev/zero copy/filler 2>/dev/null && \"$@\"", "full disk"});

    // As for another user in a shared folder, where a file left behind could lock the owner out.
    fs::permissions(arena.path("copy/tournament.db"), fs::perms::owner_read);
    check_reading(getuid() == 0 ? Words{"setpriv", "--bounding-set=-all"} : Words{"env"});
}

TEST_CASE("The store of bots is private, and so is a tournament with a bot from it") {
    Arena arena;
    const auto with_open_umask = [&](const Words& arguments) {
        REQUIRE(
            arena.run(Words{"sh", "-c", "umask 022; exec \"$@\"", "sh"} + Arena::arena(arguments)).status ==
            0);
    };
    with_open_umask({"submit", "minimal.py", "--name", "alice"});
    CHECK(is_private(arena.env["SEABATTLE_HOME"]));

    const Words run{"run", "random", "--rules", "small.json", "--games", "1", "--out"};
    with_open_umask(run + Words{"contest", "alice"});
    with_open_umask(run + Words{"league", "easy"});
    CHECK_FALSE(is_private(arena.path("league/tournament.db")));
    with_open_umask({"resume", "league", "--add", "alice"});
    with_open_umask({"merge", "contest", "--out", "merged"});
    with_open_umask({"ladder", "ladder", "easy", "--rules", "small.json", "--games", "20"});
    with_open_umask({"tune", "python3 knobs.py {X} -1 6", "--against", "alice", "--param", "X=0.0:1",
                     "--rules", "small.json", "--games", "12", "--out", "tuned"});
    arena.write("broken.py", "raise KeyError");
    arena.seabattle({"submit", "broken.py"});
    with_open_umask({"grade", "broken", "--out", "grades"});
    for (const std::string folder : {"contest", "league", "merged", "ladder", "tuned", "grades"}) {
        for (const std::string& file : arena.files_in(folder)) {
            CAPTURE(folder, file);
            CHECK((file == ".lock" || is_private(arena.path(folder) / file)));
        }
    }
    with_open_umask({"report", "contest", "--public", "--out", "page.html"});
    CHECK_FALSE(is_private(arena.path("page.html")));
}

TEST_CASE("A store that an older version left open is closed when it is next used") {
    Arena arena;
    fs::copy(source_path("tests/fixtures/format-1/store"), arena.path("store"), fs::copy_options::recursive);
    fs::permissions(arena.path("store"), fs::perms::all);
    arena.env["SEABATTLE_HOME"] = arena.path("store");
    arena.succeed({"run", "random", "alice", "--games", "1"});
    CHECK(is_private(arena.path("store")));
}

TEST_CASE("The list of processes does not show a live seed") {
    Arena arena;
    Running running = arena.start(
        Arena::arena({"run", "random", "slow=python3 dawdler.py 0.1", "--seed", "hush", "--seed=hush"}));
    REQUIRE(eventually([&] { return arena.has("playing"); }));
    const Words processes = arena.processes();
    REQUIRE(processes.size() >= 2);
    for (const std::string& process : processes) {
        CHECK_THAT(arena.run({"cat", "/proc/" + process + "/cmdline"}).out, !Has("hush"));
    }
}

TEST_CASE("SIGTERM ends a command that is stuck", "[unsanitized]") {
    Arena arena;
    // The run ends, but its leaderboard goes to a pipe that is full.
    Running running = arena.start(Words{"python3", "-c", R"(import fcntl, os, sys
reader, writer = os.pipe()
os.set_inheritable(reader, True)
os.write(writer, bytes(fcntl.fcntl(writer, fcntl.F_GETPIPE_SZ)))
os.dup2(writer, 1)
os.execv(sys.argv[1], sys.argv[1:]))"} +
                                  Arena::arena({"run", "easy", "random", "--games", "2", "--out", "out"}));
    REQUIRE(eventually([&] { return arena.has("out/report.html"); }));
    running.signal(SIGTERM);
    CHECK(running.wait().status == 130);
    arena.succeed({"verify", "out"});
}
