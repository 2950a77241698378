// From an upload to a rank, and all that may come between.
#include "tests/site/served.hpp"

namespace seabattle::test {
namespace {

TEST_CASE("A broken bot is told why, and a good one is ranked, version after version") {
    Arena arena;
    start_ladder(arena);
    const std::string ann = token_for(arena, "ann");
    Served site(arena, "ladder", {"--jobs", "2"});
    for (const auto& [file, content, cause] :
         {std::tuple("bot.py", "import no_such_module\n", "no_such_module"),
          {"bot.zip", "\x01\x02 not a zip", "bot.zip is no archive"},
          {"my%20notes.txt", "Dear teacher", "my notes.txt is no program"},
          {"bot.json", R"({"run": "cat ../upload.json"})", "crash"}}) {
        const Json verdict = site.verdict(site.put(file, content, ann), ann);
        CHECK(verdict["state"] == "rejected");
        CHECK_THAT(verdict["problems"].dump(), Has(cause) && !Has(arena.path().parent_path().string()));
    }
    const std::string starter = site.get("/api/starters/python.zip").body;
    CHECK(site.verdict(site.put("my-bot.zip", starter, ann), ann)["version"] == 1);
    site.await_rank("ann");
    CHECK(site.verdict(site.put("again.zip", starter, ann), ann)["unchanged"] == true);
    CHECK(site.verdict(site.put("bot.py", arena.read("minimal.py"), ann), ann)["version"] == 2);
    site.await_rank("ann", 2);

    // The command line goes on working beside it.
    submit(arena, "bob");
    site.await_rank("bob");
    arena.succeed({"withdraw", "ladder", "ann", "--void"});
    const std::string organiser = token_for(arena, "--organiser");
    CHECK(eventually([&] {
        const Reply board = site.get("/api/leaderboard", organiser);
        return board.json()["complete"] &&
               site.board_as_file(organiser) == arena.read("ladder/leaderboard.json") &&
               !board.json()["withdrawn"].empty();
    }));
    check_error(site.put("bot.py", "x", ann), 403, "has withdrawn ann");
    site.stop();
    arena.succeed({"verify", "ladder"});
    CHECK(arena.succeed({"report", "ladder", "--json"}).json()["retired"][0]["label"] == "ann@1");
    CHECK_FALSE(arena.has("ladder/site/uploads/1/files"));
    CHECK(arena.read("ladder/site/uploads/7/files/bot.py") == arena.read("minimal.py"));
    CHECK(arena.processes().empty());
}

TEST_CASE("An upload is built, checked and played confined, out of sight of the ladder") {
    Arena arena;
    start_ladder(arena, {"--allow-read", "."});
    const std::string ann = token_for(arena, "ann");
    const std::string confined = "test -e " + arena.path("minimal.py").string() + " && test ! -e " +
                                 arena.path("ladder/site").string() + " && ! touch " +
                                 arena.path("escaped").string();
    const Json manifest{
        {"build", {"sh", "-c", confined}},
        {"run", {"sh", "-c", confined + " && exec python3 " + arena.path("minimal.py").string()}}};
    // A bot's user must be able to get to the folder that it is allowed.
    fs::permissions(arena.path().parent_path(), fs::perms::others_exec, fs::perm_options::add);
    Served site(arena, "ladder");
    const Json verdict = site.verdict(site.put("bot.json", manifest.dump(), ann), ann);
    INFO(verdict);
    REQUIRE(verdict["state"] == "accepted");
    site.await_rank("ann");
    CHECK(has_no_forfeits(site.get("/api/leaderboard").json()));
    CHECK_FALSE(arena.has("escaped"));
    site.stop();
}

TEST_CASE("Without a working sandbox, or the ladder's own store, uploads are refused") {
    const std::string cause = GENERATE("--sandbox off", "bwrap is not on the PATH", "set SEABATTLE_HOME");
    Arena arena;
    if (cause == "set SEABATTLE_HOME") {
        submit(arena, "bob");
    }
    start_ladder(arena, cause == "--sandbox off" ? Words{"--sandbox", "off"} : Words());
    const std::string ann = token_for(arena, "ann");
    const std::string organiser = token_for(arena, "--organiser");
    if (cause != "--sandbox off") {
        arena.env[cause == "set SEABATTLE_HOME" ? "SEABATTLE_HOME" : "PATH"] = arena.path("empty");
    }
    Served site(arena, "ladder");
    check_error(site.put("bot.py", arena.read("minimal.py"), ann), 503, "uploads are refused");
    CHECK_THAT(site.running.so_far().err, Has(cause) && !Has("at your own risk"));
    CHECK_THAT(site.get("/api/submissions", organiser).json()["troubles"].dump(), Has(cause));
    CHECK_THAT(site.get("/api/submissions", ann).body, !Has(cause));
    CHECK(site.get("/api/leaderboard").status == 200);
    site.stop();
}

TEST_CASE("An upload waits out the server's own failure") {
    Arena arena;
    start_ladder(arena);
    const std::string ann = token_for(arena, "ann");
    const fs::path staging = fs::path(arena.env["SEABATTLE_HOME"]) / "staging";
    fs::remove_all(staging);
    arena.write(staging, "not a folder");
    Served site(arena, "ladder");
    const Reply receipt = site.put("bot.py", arena.read("minimal.py"), ann);
    REQUIRE(
        eventually([&] { return site.running.so_far().err.find("cannot be checked") != std::string::npos; }));
    fs::remove(staging);
    CHECK(site.verdict(receipt, ann)["state"] == "accepted");
    CHECK(arena.succeed({"bots", "show", "ann", "--json"}).json()["refusals"].empty());
    site.stop();
}

TEST_CASE("What is past a limit is refused by its header alone") {
    Arena arena;
    start_ladder(arena);
    const std::string ann = token_for(arena, "ann");
    const std::string bob = token_for(arena, "bob");
    Served site(arena, "ladder", {"--max-upload-mb", "1", "--uploads-per-hour", "2"});
    const auto offer = [&](const std::string& file, std::size_t bytes, const std::string& token) {
        return ask(site.port, Served::upload_head(file, bytes, token, {"Expect: 100-continue"}));
    };
    check_error(offer("bot.py", 9, ""), 401, "Bearer TOKEN");
    check_error(offer("bot.py", 9, ann + "0"), 401, "the token is wrong");
    check_error(offer("bot.py", 9, token_for(arena, "--organiser")), 403, "belongs to no bot");
    check_error(offer("bot.py", (1 << 20) + 1, ann), 413, "limit of 1 MB");
    check_error(offer("bot.py", std::size_t{1} << 62, ann), 413, "limit of 1 MB");
    check_error(offer("bot.py", 0, ann), 400, "bot.py is empty");
    for (const std::string& file :
         {std::string(), std::string(".."), std::string("..%2Fbot.py"), std::string("a/b.py"),
          std::string("a%5Cb.py"), std::string("a%00b"), std::string("%FF.py"), std::string(201, 'a')}) {
        check_error(offer(file, 9, ann), 400, "cannot be a file's name");
    }
    check_error(ask(site.port,
                    head_of("PUT /api/submissions/a.py", bearer(ann) + Words{"Transfer-Encoding: chunked"})),
                411, "Content-Length");
    check_error(ask(site.port, Served::upload_head("a.py", 1, ann, {"Content-Range: bytes 1-1/2"}) + "x"),
                400, "in parts");
    // A client that does not wait to be let in still hears why.
    check_error(site.put("big.zip", std::string(8 << 20, 'x'), ann), 413, "limit of 1 MB");
    CHECK(arena.files_in("ladder/site/uploads") == Words{".lock"});

    {
        const Client quitter(site.port);
        quitter.send(Served::upload_head("bot.py", 9, ann, {"Expect: 100-continue"}));
        CHECK(quitter.receive("\r\n\r\n") == "HTTP/1.1 100 Continue\r\n\r\n");
        quitter.send("half");
    }
    CHECK(eventually([&] { return arena.files_in("ladder/site/uploads") == Words{".lock"}; }));
    const std::string largest(1 << 20, '\n');
    CHECK(site.verdict(site.put("a.txt", largest, ann), ann)["bytes"] == largest.size());
    CHECK(arena.read("ladder/site/uploads/1/files/a.txt") == largest);
    CHECK(site.put("b.txt", "b", ann).status == 202);
    const Reply third = offer("c.txt", 1, ann);
    check_error(third, 429, "2 uploads an hour");
    CHECK(std::stoi(third.header("Retry-After")) > 3'000);
    CHECK(site.put("a.txt", "a", bob).status == 202);
    site.stop();
}

TEST_CASE("The deadline closes uploads, and --view-only never opens them") {
    Arena arena;
    start_ladder(arena);
    const std::string ann = token_for(arena, "ann");
    Served open(arena, "ladder", {"--deadline", "2999-01-01T00:00+01:00"});
    CHECK(open.get("/api/submissions", ann).json()["deadline"] == "2998-12-31T23:00:00Z");
    const Reply receipt = open.put("bot.py", arena.read("minimal.py"), ann);
    check_refusal(arena.seabattle({"serve", "ladder", "--listen", "0"}),
                  "another seabattle is serving ladder");
    Served onlooker(arena, "ladder", {"--view-only"});
    check_error(onlooker.put("bot.py", "x", ann), 403, "takes no uploads");
    onlooker.stop();
    open.running.signal(SIGKILL);
    open.running.wait();

    Served closed(arena, "ladder", {"--deadline", "2001-02-03 04:05Z"});
    check_error(closed.put("bot.py", "x", ann), 403, "uploads closed at the deadline, 2001-02-03T04:05:00Z");
    CHECK(closed.verdict(receipt, ann)["state"] == "accepted");
    closed.await_rank("ann");
    closed.stop();
}

TEST_CASE("A kill loses no acknowledged upload, and stores none twice") {
    Arena arena;
    start_ladder(arena);
    const std::string ann = token_for(arena, "ann");
    std::vector<Reply> receipts;
    for (int life = 0; life < 3; ++life) {
        Served site(arena, "ladder");
        const Client unfinished(site.port);
        unfinished.send(Served::upload_head("never.py", 99, ann) + "half");
        for (int upload = 0; upload < 2; ++upload) {
            receipts.push_back(site.put(
                "bot.py", "# " + std::to_string(receipts.size()) + "\n" + arena.read("minimal.py"), ann));
        }
        if (life == 1) {
            site.verdict(receipts[0], ann);
        }
    }
    Served site(arena, "ladder");
    for (std::size_t index = 0; index < receipts.size(); ++index) {
        CHECK(site.verdict(receipts[index], ann)["version"] == index + 1);
    }
    site.await_rank("ann", 6);
    site.stop();
    CHECK(arena.files_in("ladder/site/uploads") == Words{".lock", "1", "2", "3", "4", "5", "6"});
    arena.succeed({"verify", "ladder"});
}

TEST_CASE("A newcomer does not wait for a ladder that has far to go") {
    Arena arena;
    arena.succeed(Words{"ladder", "ladder", "easy", "random", "--games", "40"} + small_rules);
    Running endless =
        arena.start(Arena::arena({"ladder", "ladder", "--games", "100000000", "--precision", "0.001"}));
    REQUIRE(eventually([&] { return arena.games("ladder").size() > 80; }));
    endless.signal(SIGINT);
    endless.wait();
    const std::string ann = token_for(arena, "ann");
    Served site(arena, "ladder");
    site.verdict(site.put("bot.py", arena.read("minimal.py"), ann), ann);
    CHECK(eventually([&] { return !site.get("/api/games", ann).json()["games"].empty(); }));
    CHECK(site.get("/api/leaderboard").json()["complete"] == false);
    site.running.signal(SIGINT);
    site.running.wait();
    arena.succeed({"verify", "ladder"});
}

}  // namespace
}  // namespace seabattle::test
