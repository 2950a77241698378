// A served ladder's terms, its closing, and what its organiser and entrants can change while it plays.
#include "tests/site/served.hpp"

namespace seabattle::test {
namespace {

Json entrant_row(const Served& site, const std::string& organiser, const std::string& name) {
    return bot_named({{"bots", site.get("/api/entrants", organiser).json()["entrants"]}}, name);
}

Json await_champion(const Served& site) {
    Json board;
    REQUIRE(eventually([&] { return (board = site.board())["closed"] && board["complete"]; }));
    return board;
}

TEST_CASE(
    "The terms outlast the server, an extension keeps its link, and the last deadline closes the ladder") {
    Arena arena;
    start_ladder(arena);
    const std::string ann = token_for(arena, "ann");
    const std::string bob = token_for(arena, "bob");
    const std::string organiser = token_for(arena, "--organiser");
    CHECK(arena.succeed({"invite", "ladder", "ann", "--deadline", "2999-01-01T00:00Z"}).out.empty());
    {
        const Served earlier(arena, "ladder",
                             {"--deadline", "2001-02-03 04:05Z", "--max-upload-mb", "3", "--uploads-per-hour",
                              "7", "--quota-mb", "9", "--url", "https://arena.example"});
    }

    Served site(arena, "ladder");
    const Json terms = site.get("/api/submissions", ann).json();
    CHECK(Json::array({terms["deadline"], terms["max_upload_mb"], terms["uploads_per_hour"],
                       terms["quota_mb"], terms["url"]}) ==
          Json::array({"2999-01-01T00:00:00Z", 3, 7, 9, "https://arena.example"}));
    CHECK(ask(site.port, head_of("GET /", {}, "arena.example")).status == 200);
    check_error(site.put("bot.py", "x", bob), 403, "closed at the deadline, 2001-02-03T04:05:00Z");
    site.put("bot.py", bot_by(arena, "ann"), ann);
    site.await_rank("ann");
    CHECK(site.board()["closed"] == false);
    CHECK(entrant_row(site, organiser, "bob")["status"] == "late");
    CHECK(entrant_row(site, organiser, "ann")["late"].is_string());

    const int provisional = site.board()["games"];
    arena.succeed({"invite", "ladder", "ann", "--deadline", "none"});
    const Json closed = await_champion(site);
    CHECK(closed["provisional_games"] == provisional);
    CHECK(closed["games"] == arena.games("ladder").size() - provisional);

    CHECK_THAT(arena.succeed({"invite", "ladder", "bob", "--deadline", "2999-01-01"}).err, Has("open again"));
    REQUIRE(eventually([&] { return site.board()["closed"] == false; }));
    site.put("bot.py", bot_by(arena, "bob"), bob);
    site.await_rank("bob");

    // One that was closed by hand stays so, although a deadline lies ahead.
    arena.succeed({"ladder", "ladder", "--close"});
    await_champion(site);
    site.stop();
    Served again(arena, "ladder", {"--deadline", "2001-02-03 04:05Z"});
    check_error(again.put("bot.py", "x", bob), 403, "the ladder is closed");
    arena.succeed({"invite", "ladder", "bob", "--deadline", "none"});
    CHECK_THAT(arena.succeed({"ladder", "ladder", "--reopen"}).err, Has("is lifted"));
    CHECK(eventually([&] { return again.get("/api/submissions", ann).json()["closed"].is_null(); }));
    again.stop();
    arena.succeed({"verify", "ladder"});
}

TEST_CASE("Final standings wait for every upload, unless its entrant is withdrawn, and then stay final") {
    Arena arena;
    start_ladder(arena);
    const std::string eve = token_for(arena, "eve");
    const std::string cat = token_for(arena, "cat");
    const std::string organiser = token_for(arena, "--organiser");
    {
        Served first(arena, "ladder");
        REQUIRE(first.put("bot.json", R"({"build": "sleep 3600", "run": "true"})", eve).status == 202);
        first.stop();
    }
    check_refusal(arena.seabattle({"ladder", "ladder", "--close"}), "would lack 1 upload");
    Served site(arena, "ladder");
    CHECK(site.post("/api/ladder/close", organiser).status == 200);
    CHECK(eventually([&] { return site.get("/api/submissions", organiser).json()["troubles"].size() == 1; }));
    CHECK(site.board()["complete"] == false);
    arena.succeed({"withdraw", "ladder", "eve"});
    const Json final_board = await_champion(site);
    CHECK(site.get("/api/submissions/1", eve).json()["state"] != "rejected");

    CHECK(site.put("bot.py", "x", cat).status == 403);
    CHECK(entrant_row(site, organiser, "cat")["status"] == "late");
    CHECK_THAT(arena.succeed({"invite", "ladder", "cat", "--deadline", "2999-01-01"}).err,
               !Has("open again"));
    CHECK(site.post("/api/ladder/deadline?time=2001-01-01", organiser).status == 200);
    check_refusal(arena.seabattle({"ladder", "ladder", "--reopen", "--rules", "classic"}), "cannot change");
    CHECK(site.get("/api/submissions", organiser).json()["deadline"].is_string());
    CHECK(site.board() == final_board);
    site.stop();
}

TEST_CASE("Inviting a list again keeps the links that there are") {
    Arena arena;
    start_ladder(arena);
    const std::string ann = token_for(arena, "ann");
    Served site(arena, "ladder", {"--view-only"});
    const Json again = arena.succeed({"invite", "ladder", "ann", "bob", "--json"}).json();
    CHECK(names_in(again["invites"]) == Words{"bob"});
    CHECK(names_in(again["kept"]) == Words{"ann"});
    CHECK(site.get("/api/page", ann).status == 200);
    CHECK(lines_of(arena.succeed({"invite", "ladder", "ann", "bob", "--replace"}).out).size() == 2);
    CHECK(site.get("/api/page", ann).status == 401);
    CHECK_THAT(arena.succeed({"invite", "ladder", "anne", "--deadline", "2999-01-01"}).err,
               Has("did you mean \"ann\""));
    check_refusal(arena.seabattle({"invite", "ladder", "--deadline", "2999-01-01"}), "serve --deadline");
    check_refusal(arena.seabattle({"invite", "ladder", "cat", "--deadline", "Friday"}), "must be a date");
    site.stop();
}

TEST_CASE("The organiser has a row for everybody, and steers with the site as with commands") {
    Arena arena;
    start_ladder(arena);
    Words names;
    for (int number = 0; number < 60; ++number) {
        names.push_back("idle-" + std::to_string(number));
    }
    arena.succeed(Words{"invite", "ladder"} + names);
    const std::string organiser = token_for(arena, "--organiser");
    std::map<std::string, std::string> tokens;
    for (const char* name : {"ann", "bob", "cat", "dan"}) {
        tokens[name] = token_for(arena, name);
    }
    Served site(arena, "ladder");
    const auto upload = [&](const std::string& name, const std::string& content) {
        site.verdict(site.put("bot.py", content, tokens[name]), tokens[name]);
    };
    arena.succeed({"withdraw", "ladder", "dan"});
    check_refusal(arena.seabattle({"withdraw", "ladder", "Dan"}), "did you mean \"dan\"");
    upload("ann", bot_by(arena, "first"));
    upload("ann", bot_by(arena, "second"));
    upload("bob", bot_by(arena, "first"));
    upload("cat", "raise ValueError('=1+1')");
    submit(arena, "dan");
    site.await_rank("ann", 2);
    site.await_rank("bob");
    check_error(site.put("bot.py", "x", tokens["dan"]), 403, "has withdrawn dan");

    Served onlooker(arena, "ladder", {"--view-only"});
    CHECK(onlooker.get("/api/submissions", organiser).json()["submissions"].size() == 4);
    CHECK(onlooker.get("/api/entrants", organiser).json()["entrants"].size() == 64);
    check_error(onlooker.post("/api/ladder/close", organiser), 403, "only shows");
    onlooker.stop();
    for (const auto& [name, status] : {std::pair("ann", "playing"),
                                       {"cat", "rejected"},
                                       {"dan", "withdrawn"},
                                       {"idle-59", "never handed in"}}) {
        CHECK(entrant_row(site, organiser, name)["status"] == status);
    }
    CHECK(entrant_row(site, organiser, "bob")["same_as"] == "ann@1");
    CHECK(entrant_row(site, organiser, "ann")["same_as"] == "bob");
    CHECK_THAT(entrant_row(site, organiser, "cat")["problem"].get<std::string>(), Has("ValueError"));
    CHECK(lines_of(site.get("/api/entrants.csv", organiser).body).size() == 65);
    CHECK(site.get("/api/entrants.xlsx", organiser).body.starts_with("PK"));

    for (const char* path : {"/api/entrants/bob/withdraw", "/api/entrants/bob/remove", "/api/ladder/close"}) {
        check_error(site.post(path, tokens["ann"]), 403, "only the organiser");
        CHECK(site.post(path, "").status == 401);
        CHECK(site.get(path, organiser).status == 405);
    }
    check_error(site.get("/api/entrants.csv", tokens["ann"]), 403, "only the organiser");
    check_error(site.post("/api/ladder/update?level=python3%20minimal.py", organiser), 400,
                "no built-in level");
    check_error(site.post("/api/ladder/update?precision=-1", organiser), 400, "precision");
    for (const char* path :
         {"entrants/dan/undo", "entrants/ann@2/remove", "ladder/update?level=medium&games=100"}) {
        CHECK(site.post(std::string("/api/") + path, organiser).status == 200);
    }
    arena.succeed({"ladder", "ladder", "hard"});
    site.await_rank("dan");
    site.await_rank("ann", 1);
    CHECK(eventually([&] { return site.games_of("medium") >= 100 && site.games_of("hard") >= 100; }));
    site.stop();
    arena.succeed({"verify", "ladder"});
}

TEST_CASE("An entrant downloads a version, and puts it back with its games") {
    Arena arena;
    start_ladder(arena);
    const std::string ann = token_for(arena, "ann");
    const std::string bob = token_for(arena, "bob");
    Served site(arena, "ladder");
    site.put("bot.py", bot_by(arena, "first"), ann);
    site.await_rank("ann");
    const int games = site.games_of("ann");
    site.put("bot.py", arena.read("harness.py") + R"(play(lambda line: write('{"resign": true}\n')))", ann);
    site.await_rank("ann", 2);
    CHECK_THAT(site.get("/api/page", ann).json()["own"]["versions"].dump(),
               Has("worse") && Has("still moves"));

    check_error(site.get("/api/versions/ann@1", bob), 403, "your own");
    check_error(site.post("/api/versions/ann@1/play", bob), 403, "your own");
    check_error(site.get("/api/versions/ann@7", ann), 404, "not in the store");
    const std::string zip = site.get("/api/versions/ann@1", ann).body;
    arena.write("first.zip", zip);
    arena.run({"python3", "-m", "zipfile", "-e", "first.zip", "unpacked"});
    CHECK(arena.read("unpacked/ann-1/bot.py") == bot_by(arena, "first"));

    const int played = site.board()["games"];
    CHECK(site.post("/api/versions/ann@1/play", ann).status == 200);
    site.await_rank("ann", 1);
    CHECK(site.games_of("ann") == games);
    CHECK(site.board()["games"] == played);
    CHECK(bot_named(arena.succeed(Words{"run", "ann", "easy", "--games", "1", "--json"} + small_rules).json(),
                    "ann")["version"] == 1);

    CHECK(site.verdict(site.put("first.zip", zip, ann), ann)["state"] == "accepted");
    arena.succeed({"ladder", "ladder", "--close"});
    await_champion(site);
    check_error(site.post("/api/versions/ann@2/play", ann), 403, "the ladder is closed");
    site.stop();
    arena.succeed({"verify", "ladder"});
}

}  // namespace
}  // namespace seabattle::test
