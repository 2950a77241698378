// Who sees what of a folder with entrants.
#include "tests/site/served.hpp"

namespace seabattle::test {
namespace {

/// Passes its check. In a whole match it forfeits once with a reply, and once with a crash.
std::string telltale(const Arena& arena, const std::string& name) {
    std::string source = arena.read("minimal.py");
    source.insert(source.find("    if message"),
                  "    game = message['game'] if message['type'] == 'new_game' else game\n"
                  "    assert game != 9, '" +
                      name +
                      " secret crash'\n"
                      "    if game == 7 and message['type'] == 'place':\n"
                      "        print('{\"ships\": \"" +
                      name +
                      " secret reply\"}', flush=True)\n"
                      "        continue\n");
    return "import sys\ngame = 0\nprint('" + name + " secret mutter', file=sys.stderr)\n" + source;
}

/// All that can be had with this token, from every address.
std::string everything(const Served& site, const std::string& token) {
    Words paths{"page",        "leaderboard",   "games?limit=1000", "games?bot=bob",
                "submissions", "submissions/1", "submissions/2",    "submissions/3",
                "logs/ann",    "logs/bob",      "logs/bob@1",       "logs/easy"};
    for (int id = 0; id < site.get("/api/leaderboard").json()["games"]; ++id) {
        paths.push_back("games/" + std::to_string(id));
        paths.push_back("games/" + std::to_string(id) + "/replay");
    }
    std::string all;
    for (const std::string& path : paths) {
        all += site.get("/api/" + path, token).body;
    }
    return all;
}

bool holds(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

TEST_CASE("Anybody sees standings, an entrant their own as well, and the organiser all") {
    Arena arena;
    start_ladder(arena);
    const std::string ann = token_for(arena, "ann");
    const std::string bob = token_for(arena, "bob");
    const std::string organiser = token_for(arena, "--organiser");
    const std::string cat = token_for(arena, "cat");
    arena.write("ann.py", telltale(arena, "ann"));
    arena.succeed(Words{"submit", "ann.py"} + small_rules);
    Served site(arena, "ladder");
    site.verdict(site.put("bob_secret_file.py", telltale(arena, "bob"), bob), bob);
    const Reply copy = site.put("copy.py", telltale(arena, "bob"), cat);
    CHECK(site.verdict(copy, cat)["warnings"].empty());
    CHECK_THAT(site.verdict(copy, organiser)["warnings"].dump(), Has("the same content as bob"));
    site.await_rank("cat");
    site.stop();
    arena.succeed({"ladder", "ladder", "--games", "240"});

    Served again(arena, "ladder");
    const std::string of_anybody = everything(again, "");
    const std::string of_ann = everything(again, ann);
    const std::string of_organiser = everything(again, organiser);
    for (const std::string secret :
         {"bob secret crash", "bob secret reply", "bob secret mutter", "bob_secret_file", "\"command\"",
          "\"hash\"", "\"pairings\"", "\"settings\""}) {
        INFO(secret);
        CHECK(holds(of_organiser, secret));
        CHECK_FALSE(holds(of_ann, secret));
        CHECK_FALSE(holds(of_anybody, secret));
    }
    for (const std::string own :
         {"ann secret crash", "ann secret reply", "ann secret mutter", "\"fleets\"", "\"measures\""}) {
        INFO(own);
        CHECK(holds(of_ann, own));
        CHECK_FALSE(holds(of_anybody, own));
    }
    CHECK_FALSE(holds(of_anybody + of_ann + of_organiser, "open sesame"));
    const Json page = again.get("/api/page", ann).json();
    CHECK(names_in(page["own"]["ranked"]["bots"]) == Words{"ann"});
    CHECK_FALSE(holds(page["report"].dump(), "measures"));

    std::vector<Json> own_ids;
    int forfeits_of_bob = 0;
    for (const Json& game : arena.games("ladder")) {
        const std::string path = "/api/games/" + game["id"].dump();
        const bool is_own = game["bots"][0] == "ann" || game["bots"][1] == "ann";
        CHECK(again.get(path).status == 401);
        CHECK(again.get(path, ann).status == (is_own ? 200 : 403));
        if (is_own) {
            own_ids.push_back(game["id"]);
            forfeits_of_bob += holds(game.dump(), "bob secret") ? 1 : 0;
        } else {
            CHECK(again.get(path + "/review", ann).status == 403);
        }
    }
    CHECK(forfeits_of_bob > 0);
    std::vector<Json> listed = again.get("/api/games?limit=1000", ann).json()["games"];
    std::ranges::transform(listed, listed.begin(), [](const Json& game) { return game["id"]; });
    CHECK(listed == own_ids);
    CHECK(again.get("/api/games?bot=easy&opponent=random", ann).json()["games"].empty());
    for (const std::string path :
         {"games", "games/0/replay", "games/0/review", "logs/ann", "submissions", "submissions/1"}) {
        CHECK(again.get("/api/" + path).header("WWW-Authenticate") == "Bearer");
    }
    check_error(again.get("/api/leaderboard", "wrong"), 401, "the token is wrong");
    check_error(again.get("/api/submissions/1", ann), 404, "you have no upload");
    again.stop();
}

TEST_CASE("A final and grades are as private as a ladder, unless they are served with --open") {
    const Words command =
        GENERATE(Words{"run", "--system", "knockout", "easy"}, Words{"grade", "--levels", "easy"});
    INFO(command.front());
    Arena arena;
    for (const std::string name : {"ann", "bob"}) {
        arena.write(name + ".py", telltale(arena, name));
        arena.succeed(Words{"submit", name + ".py"} + small_rules);
    }
    arena.write("cat.py", "raise KeyError('cat secret')");
    arena.seabattle({"submit", "cat.py"});
    arena.succeed(command +
                  Words{"--submitted", "--games", "20", "--match-length", "20", "--seed", "open sesame",
                        "--out", "ladder"} +
                  small_rules);
    const std::string ann = token_for(arena, "ann");
    const std::string organiser = token_for(arena, "--organiser");

    Served site(arena, "ladder");
    const std::string of_anybody = everything(site, "");
    const std::string of_ann = everything(site, ann);
    const std::string of_organiser = everything(site, organiser);
    for (const std::string secret : {"bob secret crash", "bob secret mutter", "\"command\"", "open sesame"}) {
        INFO(secret);
        CHECK(holds(of_organiser, secret));
        CHECK_FALSE(holds(of_anybody + of_ann, secret));
    }
    CHECK_FALSE(holds(of_anybody + of_ann, "cat secret"));
    CHECK_FALSE(holds(of_anybody, "secret"));
    CHECK_FALSE(holds(of_anybody, "\"fleets\""));
    CHECK(holds(of_ann, "ann secret crash"));
    if (command.front() == "run") {
        CHECK_THAT(site.get("/api/page").json()["contest"].get<std::string>(), Has("Bracket"));
        CHECK(site.get("/api/leaderboard").json()["champion"].is_string());
    } else {
        const Json grade = site.get("/api/page", ann).json()["own"]["tables"][0];
        CHECK((grade["key"] == "grade" && grade["rows"].size() == 1));
        arena.succeed({"report", "ladder", "--public", "--out", "public.html"});
        for (const std::string& shown : {site.get("/api/page").body, site.get("/api/page", ann).body,
                                         site.get("/api/leaderboard", ann).body, arena.read("public.html")}) {
            CHECK_FALSE(holds(shown, "bob"));
        }
        CHECK(site.get("/api/leaderboard", organiser).json()["bots"].size() > 2);
    }
    check_error(site.put("bot.py", "x", ann), 404, "only a ladder");
    site.stop();

    Served open(arena, "ladder", {"--open"});
    const std::string of_the_room = everything(open, "");
    CHECK(holds(of_the_room, "bob secret crash"));
    CHECK(open.get("/api/logs/bob").status == 401);
    CHECK(open.get("/api/logs/bob", ann).status == 403);
    open.stop();
}

}  // namespace
}  // namespace seabattle::test
