// With a roster from a course site, nobody but the organiser learns who a rival is.
#include "tests/site/served.hpp"

namespace seabattle::test {
namespace {

TEST_CASE("Visitors and rivals see nicknames, which entrants choose, and links outlast a rename") {
    Arena arena;
    start_ladder(arena);
    arena.write("canvas.csv", "Student,ID,Section\n\"Quill, Ada\",7700001,A\n\"Yarrow, Bo\",7700002,A\n");
    const Json invites =
        arena.succeed({"invite", "ladder", "--roster", "canvas.csv", "--json"}).json()["invites"];
    REQUIRE(names_in(invites) == Words{"Ada-Quill", "Bo-Yarrow"});
    CHECK(arena.succeed({"invite", "ladder", "--roster", "canvas.csv"}).out.empty());
    const std::string ada = invites[0]["token"];
    const std::string bo = invites[1]["token"];
    const std::string organiser = token_for(arena, "--organiser");
    Served site(arena, "ladder", {"--open", "--uploads-per-hour", "3"});
    check_error(site.post("/api/nickname?nickname=b%D0%BE%20yarrow", ada), 400, "not free");
    check_error(site.post("/api/nickname?nickname=hard", ada), 400, "no built-in level");
    CHECK(site.post("/api/nickname?nickname=Sea%20Wolf", ada).json()["nickname"] == "Sea-Wolf");
    CHECK(site.post("/api/nickname?nickname=again", ada).status == 429);
    // It crashes in any match that is longer than those of its check, and so prints its file's name.
    std::string crashing = stalling_bot(arena);
    site.put("quill.py", crashing.replace(crashing.find("time.sleep(3600)"), 16, "1 / 0"), ada);
    site.put("bot.py", bot_by(arena, "2"), bo);
    site.await_rank("Sea-Wolf");
    REQUIRE(eventually([&] { return site.board()["bots"].size() == 4 && site.board()["complete"]; }));

    const std::string game =
        "/api/games/" + site.get("/api/games?bot=Sea-Wolf", bo).json()["games"][0]["id"].dump();
    REQUIRE(eventually([&] { return site.get(game + "/review").status != 202; }));
    CHECK_THAT(site.get(game, ada).body, Has("quill.py"));
    const auto check_secret = [](const std::string& text) {
        CHECK_THAT(text, !Has("Quill") && !Has("quill") && !Has("7700001"));
    };
    for (const std::string& token : {std::string(), bo}) {
        for (const std::string& path :
             Words{"/api/page", "/api/leaderboard", "/api/games?limit=1000", game, game + "/replay",
                   game + "/review", "/api/games?bot=Ada-Quil1", "/api/logs/Ada-Quil1", "/api/submissions"}) {
            INFO(path);
            check_secret(site.get(path, token).body);
        }
        CHECK(site.get("/api/games?bot=Ada-Quill", token).status == 404);
    }
    arena.succeed({"report", "ladder", "--public", "--out", "public.html"});
    arena.succeed({"report", "ladder", "--for", "Bo-Yarrow", "--out", "bo.html"});
    CHECK_THAT(arena.read("public.html"), Has("Sea-Wolf") && !Has("Yarrow"));
    check_secret(arena.read("public.html") + arena.read("bo.html"));
    CHECK_THAT(arena.read("bo.html"), Has("Yarrow"));
    CHECK_THAT(site.get("/api/page", ada).body, Has("Ada-Quill") && Has("Sea-Wolf"));
    CHECK_THAT(site.get("/api/entrants.csv", organiser).body,
               Has("Ada-Quill,Sea-Wolf,\"Quill, Ada\",playing"));

    const int games = site.games_of("Sea-Wolf");
    arena.succeed({"roster", "rename", "7700001", "Ada Stone"});
    REQUIRE(eventually([&] { return site.get("/api/games?bot=Ada-Stone", ada).status == 200; }));
    CHECK(site.games_of("Sea-Wolf") == games);
    CHECK(site.get("/api/submissions?name=Ada-Stone", organiser).json()["submissions"].size() == 1);
    CHECK(bot_named(site.get("/api/leaderboard", organiser).json(), "Ada-Stone")["nickname"] == "Sea-Wolf");
    CHECK(site.verdict(site.put("bot.py", bot_by(arena, "3"), ada), ada)["version"] == 2);
    site.await_rank("Sea-Wolf", 2);
    CHECK(site.get("/api/logs/Ada-Stone@1", ada).status == 200);
    CHECK(site.get("/api/entrants", organiser).json()["entrants"].size() == 2);

    arena.succeed({"roster", "nicknames", "off"});
    site.await_rank("Ada-Stone", 2);
    site.stop();
    arena.succeed({"verify", "ladder"});

    // The wrong store must not bring the names back.
    arena.env["SEABATTLE_HOME"] = arena.path("elsewhere");
    arena.succeed({"report", "ladder", "--public", "--out", "public.html"});
    CHECK_THAT(arena.read("public.html"), !Has("Stone") && Has("Sea-Wolf"));
}

}  // namespace
}  // namespace seabattle::test
