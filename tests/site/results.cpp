// Any results folder, as the site gives it.
#include "arena/support/hash.hpp"
#include "arena/support/times.hpp"
#include "tests/site/served.hpp"

namespace seabattle::test {
namespace {

std::vector<std::int64_t> ids_of(const std::vector<Json>& games) {
    std::vector<std::int64_t> ids;
    std::ranges::transform(games, std::back_inserter(ids), [](const Json& game) { return game["id"]; });
    return ids;
}

TEST_CASE("The site gives leaderboard.json and each line of export, and writes nothing") {
    const Words options =
        GENERATE(Words{"run", "easy", "random", "exits.py", "--rules", "small.json"},
                 Words{"run", "expert", "random", "random", "--system", "knockout", "--rules", "dice"},
                 Words{"compare", "hard", "random", "--rules", "small.json"});
    Arena arena;
    arena.succeed(options + Words{"--games", "12", "--match-length", "4", "--seed", "s", "--out", "out"});
    const Words files = arena.files_in("out");
    const std::string hash = hash_file(arena.path("out/tournament.db"));
    Served site(arena, "out");
    CHECK(site.url == "http://127.0.0.1:" + std::to_string(site.port));
    CHECK(site.board_as_file() == arena.read("out/leaderboard.json"));
    for (const std::string& line : lines_of(arena.succeed({"export", "out"}).out)) {
        CHECK(site.get("/api/games/" + Json::parse(line)["id"].dump(), "left from a ladder").body ==
              line + "\n");
    }
    for (const std::string id : {"9999", "-1", "1x", "99999999999999999999"}) {
        check_error(site.get("/api/games/" + id), 404, "no game");
    }
    check_error(site.get("/api/logs/easy"), 404, "only a ladder");
    check_error(site.put("bot.py", "x", "any"), 404, "only a ladder takes uploads");
    for (const std::string path :
         {"/tournament.db", "/logs/easy.log", "/../out/tournament.db", "/api", "/api/x"}) {
        check_error(site.get(path), 404, "nothing at this address");
    }
    site.stop();
    CHECK(arena.files_in("out") == files);
    CHECK(hash_file(arena.path("out/tournament.db")) == hash);
}

TEST_CASE("Tournaments of earlier formats are served as they are") {
    const std::string prepared =
        GENERATE("format-1/unfinished", "format-2/finished", "format-3/ladder", "format-4/sitting");
    Arena arena;
    fs::copy(source_path("tests/fixtures/" + prepared), arena.path("old"));
    const std::string hash = hash_file(arena.path("old/tournament.db"));
    Served site(arena, "old", {"--view-only"});
    fs::copy(arena.path("old"), arena.path("copy"));
    const Json reported = arena.succeed({"report", "copy", "--json"}).json();
    const Json served = site.get("/api/leaderboard").json();
    CHECK(served["games"] == reported["games"]);
    CHECK((served["state"] == reported["state"] && served.at("last_game_at").is_null()));
    CHECK(names_in(served["bots"]) == names_in(reported["bots"]));
    site.stop();
    CHECK(hash_file(arena.path("old/tournament.db")) == hash);
    CHECK(arena.files_in("old") == Words{"tournament.db"});
}

TEST_CASE("The leaderboard tells a run that is playing from one that was killed, and when it last played") {
    Arena arena;
    const std::time_t start = std::time(nullptr);
    Running run = arena.start(Arena::arena(
        Words{"run", "easy", "minimal.py", "--games", "100000000", "--jobs", "1", "--out", "out"} +
        small_rules));
    REQUIRE(eventually([&] { return arena.has("out/tournament.db"); }));
    Served site(arena, "out");
    REQUIRE(eventually([&] { return site.board()["games"] > 0; }));
    CHECK(site.board()["state"] == "playing");
    run.signal(SIGKILL);
    run.wait();
    REQUIRE(eventually([&] { return site.board()["state"] == "stopped"; }));
    const std::optional<std::time_t> last_game = parse_time(site.board()["last_game_at"]);
    CHECK((last_game >= start && last_game <= std::time(nullptr)));
    CHECK_THAT(arena.succeed({"report", "out"}).err,
               Has("Stopped") && Has("Go on with: seabattle resume out"));
    site.stop();
}

TEST_CASE("A served ladder that has games to play, and cannot, is stopped") {
    Arena arena;
    submit(arena, "bob");
    Running ladder = arena.start(Arena::arena(
        Words{"ladder", "ladder", "easy", "--games", "1000000", "--precision", "0.1", "--jobs", "1"} +
        small_rules));
    REQUIRE(eventually([&] { return !arena.seabattle({"export", "ladder"}).out.empty(); }));
    ladder.signal(SIGKILL);
    ladder.wait();
    arena.env["PATH"] = arena.path("no-sandbox-here");
    Served site(arena, "ladder");
    CHECK(eventually(
        [&] { return site.running.so_far().err.find("the ladder cannot play") != std::string::npos; }));
    CHECK(eventually([&] { return site.board()["state"] == "stopped"; }));
    site.stop();
}

TEST_CASE("Games are listed the latest first on request, and a void one is marked everywhere") {
    Arena arena;
    arena.succeed(
        Words{"run", "easy", "random", "medium", "--games", "6", "--match-length", "4", "--out", "out"} +
        small_rules);
    arena.succeed({"withdraw", "out", "medium", "--void"});
    Served site(arena, "out");
    std::vector<Json> games = site.get("/api/games?from=5").json()["games"];
    REQUIRE(games.size() == 13);
    for (const Json& game : games) {
        const bool is_void = game["bots"][0] == "medium" || game["bots"][1] == "medium";
        CHECK(game["void"] == is_void);
        CHECK((arena.succeed({"replay", "out", game["id"].dump()}).out.find("is void") !=
               std::string::npos) == is_void);
    }
    std::ranges::reverse(games);
    CHECK(site.get("/api/games?from=5&order=latest").json()["games"] == Json(games));
    check_error(site.get("/api/games?order=best"), 400, "earliest or latest");
    site.stop();
}

TEST_CASE("Games are found as export finds them") {
    Arena arena;
    arena.succeed(Words{"run", "easy", "Zoë & <co>+/=seabattle-bot random", "a=python3 exits.py hello",
                        "b=python3 exits.py hello", "--skip-broken", "c=python3 exits.py shoot 9",
                        "d=python3 resigns.py shoot 7", "--games", "12", "--match-length", "5", "--seed", "s",
                        "--out", "out"} +
                  small_rules);
    Served site(arena, "out");
    const std::string odd = "Zo%C3%AB%20%26%20%3Cco%3E%2B%2F";
    const auto check = [&](const std::string& query, const Words& flags) {
        INFO(query);
        std::vector<Json> exported;
        for (const std::string& line : lines_of(arena.succeed(Words{"export", "out"} + flags).out)) {
            exported.push_back(Json::parse(line));
        }
        const std::vector<Json> found = site.get("/api/games?limit=1000&" + query).json()["games"];
        REQUIRE(ids_of(found) == ids_of(exported));
        for (std::size_t index = 0; index < found.size(); ++index) {
            for (const char* field : {"bots", "first", "winner", "reason"}) {
                CHECK(found[index][field] == exported[index][field]);
            }
        }
    };
    check("", {});
    check("result=forfeit", {"--forfeits"});
    check("bot=c&result=forfeit", {"--bot", "c", "--forfeits"});
    check("bot=easy&opponent=" + odd, {"--bot", "easy", "--opponent", "Zoë & <co>+/"});
    for (const std::string result : {"win", "loss", "draw"}) {
        check("bot=c&result=" + result, {"--bot", "c", "--result", result});
        check("bot=d&opponent=easy&result=" + result,
              {"--bot", "d", "--opponent", "easy", "--result", result});
    }
    CHECK(ids_of(site.get("/api/games?from=7&limit=4").json()["games"]) ==
          std::vector<std::int64_t>{7, 8, 9, 10});
    check_error(site.get("/api/games?bot=eazy"), 404, "did you mean \"easy\"");
    check_error(site.get("/api/games?bot=./minimal.py"), 404, "no bot here");
    check_error(site.get("/api/games?result=won"), 400, "win, loss, draw or forfeit");
    check_error(site.get("/api/games?limit=1001"), 400, "from 0 to 1,000");
    site.stop();
}

TEST_CASE("The site follows a folder through play, extension, a withdrawal and a fresh start") {
    Arena arena;
    const Words run =
        Words{"run", "easy", "random", "--match-length", "2", "--seed", "s", "--out", "out"} + small_rules;
    Running playing =
        arena.start(Arena::arena(run + Words{"slow=python3 dawdler.py 0.002", "--games", "100000"}));
    REQUIRE(eventually([&] { return arena.has("out/tournament.db"); }));
    Served site(arena, "out");
    const Json first = site.get("/api/leaderboard").json();
    CHECK(first["seed"].is_null());
    CHECK(eventually([&] { return site.get("/api/leaderboard").json()["games"] > first["games"]; }));
    playing.signal(SIGINT);
    playing.wait();
    const auto catches_up = [&] {
        return eventually([&] { return site.board_as_file() == arena.read("out/leaderboard.json"); });
    };
    CHECK(catches_up());

    fs::remove_all(arena.path("out"));
    CHECK(eventually([&] { return site.running.so_far().err.find("cannot be read") != std::string::npos; }));
    CHECK(site.get("/api/page").status == 200);
    arena.succeed(run + Words{"--games", "6"});
    CHECK(catches_up());
    arena.succeed({"resume", "out", "--games", "10", "--add", "hard"});
    CHECK(catches_up());
    for (const Words& flags : {Words{}, Words{"--void"}, Words{"--undo"}}) {
        arena.succeed(Words{"withdraw", "out", "easy"} + flags);
        CHECK(catches_up());
    }
    CHECK(site.get("/api/games").json()["games"].size() == 30);
    site.stop();
}

TEST_CASE("A game's review is the command's, with a map for each salvo") {
    Arena arena;
    arena.succeed(Words{"run", "easy", "random", "--games", "2", "--seed", "s", "--out", "out"} +
                  small_rules);
    Served site(arena, "out");
    REQUIRE(eventually([&] { return site.get("/api/games/1/review").status == 200; }));
    const Json review = site.get("/api/games/1/review").json();
    CHECK(review["shots"] == arena.succeed({"review", "out", "1", "--json"}).json()["shots"]);
    REQUIRE(review["maps"].size() == review["shots"].size());
    for (std::size_t index = 0; index < review["maps"].size(); ++index) {
        const Json& shot = review["shots"][index];
        const int cell = 4 * shot["cell"][1].get<int>() + shot["cell"][0].get<int>();
        CHECK(std::abs(review["maps"][index]["chances"][cell].get<double>() - shot["chance"].get<double>()) <
              1e-4);
    }
    site.stop();
}

TEST_CASE("serve explains what it cannot do") {
    Arena arena;
    arena.succeed(Words{"run", "easy", "random", "--games", "2", "--out", "out"} + small_rules);
    check_refusal(arena.seabattle({"serve", "nowhere"}), "nowhere is not a results folder");
    check_refusal(arena.seabattle({"serve", "out", "--listen", "localhost"}), "--listen must be HOST:PORT");
    check_refusal(arena.seabattle({"serve", "out", "--url", "example.org"}), "--url must be an address");
    check_refusal(arena.seabattle({"serve", "out", "--deadline", "tomorrow"}),
                  "--deadline must be a date and time");
    check_refusal(arena.seabattle({"serve", "out", "--deadline", "2030-01-01"}), "only a ladder takes");
    Served site(arena, "out");
    check_refusal(arena.seabattle({"serve", "out", "--listen", std::to_string(site.port)}), "already in use");
    site.stop();
}

}  // namespace
}  // namespace seabattle::test
