#include "arena/support/line_reader.hpp"
#include "tests/end_to_end/arena.hpp"

namespace seabattle::test {
namespace {

std::vector<Json> json_lines(const std::string& text) {
    std::vector<Json> objects;
    for (const std::string& line : lines_of(text)) {
        objects.push_back(Json::parse(line));
    }
    return objects;
}

double chance_at(const Json& analysis, const Json& cell) {
    return analysis["probability"][cell[1].get<int>()][cell[0].get<int>()];
}

void write_rules(const Arena& arena, const std::string& more = "") {
    arena.write(
        "rules.json",
        R"({"width": 6, "height": 5, )" + more +
            R"("fleet": [{"name": "long", "length": 3}, {"name": "short", "length": 2, "count": 2}]})");
}

TEST_CASE("review, exported positions and analyze agree on every shot, under any rules") {
    const std::string more =
        GENERATE("", R"("touching": "any", "sunk_report": "name", )", R"("mines": 3, )",
                 R"("turn": "simultaneous", "shots": 3, )",
                 R"("turn": "alternate", "shots": "afloat", "hit_report": "ship", "sunk_report": "name", )");
    INFO(more);
    Arena arena;
    write_rules(arena, more);
    arena.succeed(
        {"run", "random", "easy", "--rules", "rules.json", "--games", "1", "--seed", "s", "--out", "out"});
    const std::string positions = arena.succeed({"export", "out", "--format", "positions"}).out;
    const std::vector<Json> answers =
        json_lines(arena.succeed({"analyze", "--lines", "--jobs", "3"}, positions).out);
    const Json shots = arena.succeed({"review", "out", "0", "--json"}).json()["shots"];
    Json results = Json::array();
    const Json game = arena.games("out").at(0);
    for (const Json& move : game["moves"]) {
        if (move.contains("shots")) {
            results.insert(results.end(), move["results"].begin(), move["results"].end());
        }
    }
    std::size_t next = 0;
    for (const Json& answer : answers) {
        for (const Json& cell : answer["played"]) {
            const Json& shot = shots.at(next);
            CHECK(shot["cell"] == cell);
            CHECK(shot["by"] == answer["by"]);
            CHECK(shot["move"] == answer["moves_before"].get<int>() + 1);
            CHECK(shot["exact"] == true);
            CHECK(shot["chance"] == chance_at(answer, cell));
            CHECK(shot["best_chance"] == chance_at(answer, shot["best"]));
            CHECK((answer["played"].size() > 1 || shot["best_chance"] == chance_at(answer, answer["best"])));
            const auto holds_it = [&](const Json& ship) {
                return std::count(ship.begin(), ship.end(), cell) > 0;
            };
            const bool hit = std::any_of(answer["ships"].begin(), answer["ships"].end(), holds_it);
            CHECK((shot["result"] == "hit" || shot["result"] == "sunk") == hit);
            CHECK(shot["result"] == results.at(next++));
            CHECK(!(hit && shot["chance"] == 0));
        }
    }
    CHECK(next == shots.size());
    const Json& middle = answers.at(answers.size() / 2);
    CHECK(arena
              .succeed({"analyze", "out", "0", "--move", middle["moves_before"].dump(), "--bot",
                        middle["bot"], "--json"})
              .json()["probability"] == middle["probability"]);
}

TEST_CASE("A classic game's estimated chances are near the counted ones", "[unsanitized]") {
    Arena arena;
    arena.succeed({"run", "hard", "medium", "--games", "1", "--seed", "s", "--out", "out"});
    const Json quick = arena.succeed({"review", "out", "0", "--bot", "medium", "--json"}).json()["shots"];
    const Json full =
        arena.succeed({"review", "out", "0", "--bot", "medium", "--exact", "--json"}).json()["shots"];
    int estimated = 0;
    for (std::size_t shot = 0; shot < full.size(); ++shot) {
        CHECK(full[shot]["exact"] == true);
        estimated += quick[shot]["exact"] == false ? 1 : 0;
        for (const char* field : {"chance", "best_chance"}) {
            CHECK(quick[shot][field] ==
                  Approx(full[shot][field].get<double>()).margin(quick[shot]["exact"] ? 0 : 0.02));
        }
    }
    CHECK(quick[0]["exact"] == true);
    CHECK(estimated > 0);
    CHECK(estimated < 15);
}

TEST_CASE("review finds shots that could not have hit, and what to mend first") {
    Arena arena;
    write_rules(arena);
    arena.succeed({"run", "a=python3 laner.py 0", "easy", "exits.py", "--rules", "rules.json", "--games",
                   "30", "--seed", "s", "--out", "out"});
    CHECK_THAT(arena.succeed({"review", "out", "0", "--worst", "2"}).out,
               Has("could not have hit\n") && Has("> likeliest") && Has("assume a uniform fleet") &&
                   Has("not always the"));
    const Json blind = arena.succeed({"review", "out", "--bot", "a", "--opponent", "easy", "--json"}).json();
    CHECK(blind["games"] == 20);
    CHECK(blind["games_found"] == 30);
    CHECK(blind["mend_first"] == "finishing");
    CHECK(blind["phases"][0]["impossible"] > 0);
    CHECK(blind["worst"][0]["best_chance"] == 1);
    CHECK(
        arena.succeed({"review", "out", "--bot", "easy", "--opponent", "a", "--json"}).json()["mend_first"] !=
        "finishing");
    check_refusal(arena.seabattle({"review", "out"}), "needs a game or a bot");
    check_refusal(arena.seabattle({"review", "out", "--bot", "exits"}), "never fired a shot");
    check_refusal(arena.seabattle({"review", "out", "--bot", "easy", "--result", "draw"}),
                  "has no such game");
    arena.succeed({"run", "random", "expert", "--rules", "dice", "--games", "1", "--out", "dice"});
    check_refusal(arena.seabattle({"review", "dice", "0"}), "needs Battleship rules");
    check_refusal(arena.seabattle({"export", "dice", "--format", "positions"}), "needs Battleship rules");
}

TEST_CASE("export narrows by opponent and result") {
    Arena arena;
    arena.write(
        "even.json",
        R"({"width": 3, "height": 1, "turn": "simultaneous", "fleet": [{"name": "boat", "length": 1}]})");
    const Json board = arena
                           .succeed({"run", "random", "easy", "medium", "--rules", "even.json", "--games",
                                     "30", "--seed", "s", "--out", "out", "--json"})
                           .json();
    const auto count = [&](const Words& options) {
        return json_lines(arena.succeed(Words{"export", "out"} + options).out).size();
    };
    const Json& pairing = board["pairings"][0];
    const Words between{"--bot", pairing["a"], "--opponent", pairing["b"], "--result"};
    CHECK(pairing["draws"] > 0);
    CHECK(count(between + Words{"win"}) == pairing["a_wins"]);
    CHECK(count(between + Words{"loss"}) == pairing["b_wins"]);
    CHECK(count(between + Words{"draw"}) == pairing["draws"]);
    CHECK(count({"--opponent", "easy", "--result", "win"}) == bot_named(board, "easy")["losses"]);
    check_refusal(arena.seabattle({"export", "out", "--result", "win"}), "needs --bot");
}

TEST_CASE("analyze --lines answers each line in its place, however the file was saved") {
    Arena arena;
    const std::string good =
        R"({"rules": {"width": 3, "height": 1, "fleet": [{"name": "é", "length": 2}]}, "id": 7})";
    const std::string wrong = R"({"shots": [{"cell": "Z9", "result": "miss"}]})";
    const Finished mixed =
        arena.seabattle({"analyze", "--lines"}, good + "\n\n" + wrong + "\nnonsense\n" + good);
    CHECK(mixed.status == 2);
    const std::vector<Json> answers = json_lines(mixed.out);
    REQUIRE(answers.size() == 4);
    CHECK(answers[0]["probability"] == Json::parse("[[0.5, 1.0, 0.5]]"));
    CHECK(answers[0]["id"] == 7);
    CHECK_THAT(answers[1]["error"].get<std::string>(), Has("stdin: line 3: shot 1"));
    CHECK(answers[2]["line"] == 4);
    CHECK(answers[3] == answers[0]);
    arena.run({"python3", "-c",
               "import sys; open('wide.jsonl', 'w', encoding='utf-16', newline='\\r\\n').write((sys.argv[1] "
               "+ '\\n') * 500)",
               good});
    CHECK(json_lines(arena.succeed({"analyze", "--lines", "wide.jsonl"}).out) ==
          std::vector(500, answers[0]));
    check_refusal(arena.seabattle({"analyze", "--lines"}, std::string(2 << 20, 'x')),
                  "line 1 is longer than 1024 KiB");
}

TEST_CASE("A line that is too long has one number, for every thread that comes to it") {
    Arena arena;
    arena.write("lines", "short\n" + std::string(2'000, 'x'));
    LineReader reader(arena.path("lines"), 1'024);
    CHECK(reader.next() == "short");
    CHECK_THROWS_WITH(reader.next(), Has("line 2 is longer"));
    CHECK_THROWS_WITH(reader.next(), Has("line 2 is longer"));
}

}  // namespace
}  // namespace seabattle::test
