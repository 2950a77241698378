#include "protocol/json.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sanitized.hpp"
#include "tests/support/workspace.hpp"

namespace seabattle::test {
namespace {

/// A 4x3 board with a ship of two cells and one of one, and an opponent whose every move is known: its ships
/// are at A1-B1 and D3, its mine is at D1, and it fires at each cell in turn, from the last.
class Table : public Workspace {
public:
    explicit Table(const std::string& more_rules = "") {
        write("small.json",
              R"({"width": 4, "height": 3, )" + more_rules +
                  R"("fleet": [{"name": "destroyer", "length": 2}, {"name": "boat", "length": 1}]})");
        write("known.py", R"(
import json, sys
games = 0
for line in sys.stdin:
    m = json.loads(line)
    if m["type"] == "hello":
        mines = [[3, 0]] * m["rules"]["mines"]
        reply = {}
    elif m["type"] == "place":
        games += 1
        print(games, file=open("games", "a"))
        reply = {"ships": [[[0, 0], [1, 0]], [[3, 2]]], "mines": mines}
    elif m["type"] == "shoot":
        cells = [[x, y] for y, row in enumerate(m["board"]) for x, c in enumerate(row) if c in ".-"]
        reply = {"shots": cells[::-1][:m["shots"]]}
    elif m["type"] == "sacrifice":
        reply = {"sacrifice": m["ships"][-1]["cells"][0]}
    else:
        continue
    print(json.dumps(reply), flush=True)
)");
    }

    /// `answers` are separated by semicolons.
    std::string play(std::string answers, const Words& options = {}) {
        std::replace(answers.begin(), answers.end(), ';', '\n');
        Words arguments{"play", "known.py", "--rules", "small.json", "--move-ms", "20000"};
        arguments.insert(arguments.end(), options.begin(), options.end());
        return succeed(arguments, answers).out;
    }
};

TEST_CASE("play --adaptive follows a player from game to game, and remembers each by name") {
    Table table;
    const auto play = [&](const std::string& player, const std::string& answers) {
        return table.seabattle({"play", "--adaptive", "--player", player, "--rules", "small.json", "--place",
                                "auto", "--seed", "s"},
                               answers);
    };
    const auto opponent_of = [&](const std::string& player) { return lines_of(play(player, "").out).at(0); };
    const std::string newcomers = opponent_of("Ann");
    CHECK_THAT(newcomers, Has("skill:40"));
    std::string row_by_row;
    for (const char row : {'1', '2', '3'}) {
        for (const char column : {'A', 'B', 'C', 'D'}) {
            row_by_row += {column, row, '\n'};
        }
    }
    CHECK_THAT(play("Ann", row_by_row).out, Has("1 game played") && Has("between games"));
    CHECK(opponent_of("ANN") != newcomers);
    CHECK(opponent_of("Bob") == newcomers);

    const fs::path kept = fs::path(table.env.at("SEABATTLE_HOME")) / "players/bob.json";
    Json stored = Json::parse(read_file(source_path("tests/fixtures/player-1.json")));
    write_file(kept, stored.dump());
    CHECK(opponent_of("Bob") != newcomers);
    stored["games"][0]["half_points"] = 999;
    write_file(kept, stored.dump());
    check_refusal(play("Bob", ""), "is damaged");
    stored["format"] = 2;
    write_file(kept, stored.dump());
    CHECK_THAT(play("Bob", "").err, Has("newer"));
    CHECK_THAT(table.seabattle({"play", "hard", "--adaptive"}).err, Has("name no bot"));
}

TEST_CASE("play: a win, then a loss against the same process, with the score") {
    Table table;
    const std::string out = table.play("a1 a2;c1;D3;a1;b1;y;d3 c3;a3;c1;n");
    CHECK_THAT(out, Has("You: B1 sunk destroyer"));
    CHECK_THAT(out, Has("You win"));
    CHECK_THAT(out, Has("You lose"));
    CHECK_THAT(out, Has("2 games played: 50% won, 50% lost"));
    CHECK(table.read("games") == "1\n2\n");
}

TEST_CASE("play: two boards side by side, with the halo unless it is switched off") {
    CHECK_THAT(Table().play("a1 a2;c1;d3;a1"), Has("   A B C D           A B C D\n"
                                                   " 1 S . S .         1>x . . .\n"
                                                   " 2 S . . .         2 . . - -\n"
                                                   " 3 . . . .         3 . . - #\n"));
    CHECK_THAT(Table().play("a1 a2;c1;d3;a1", {"--no-halo"}), Has(" 3 . . . .         3 . . . #\n"));
}

TEST_CASE("play: each refused placement is explained") {
    const std::string out = Table().play("undo;a1 a3;a1 b2;a1 a4;ship;a1-a2;b2;a2;undo;d1 d2;auto");
    for (const char* why :
         {"nothing is placed yet", "A1-A3 is 3 cells, but the destroyer has 2",
          "A1 and B2 are not in one row or column", "\"a4\" is not a cell", "\"ship\" is not a cell",
          "boat at B2 touches destroyer at A1-A2", "boat at A2 overlaps", "Your shot"}) {
        CHECK_THAT(out, Has(why));
    }
}

TEST_CASE("play: a slip is asked again, and never forfeits") {
    const std::string out = Table().play("a1 a2;c1;z9;\x1b[2J;a1;a1;b1 d3;;b1\r;D3");
    CHECK_THAT(out, Has("\"z9\" is not a cell of this board, which runs from A1 to D3"));
    CHECK_THAT(out, Has("A1 was already fired at"));
    CHECK_THAT(out, Has("you have 1 shot in this turn, not 2"));
    CHECK_THAT(out, !Has("\x1b"));
    CHECK_THAT(out, Has("You win"));
}

TEST_CASE("play: quit resigns after asking, and shows the bot's fleet") {
    CHECK_THAT(Table().play("a1 a2;c1;quit;maybe;n;a1;b1;d3"), Has("You win"));
    const std::string out = Table().play("a1 a2;c1;quit;y;n");
    CHECK_THAT(out, Has("You lose"));
    CHECK_THAT(out, Has(" 1 S . S .         1 S S . .\n"));
    CHECK_THAT(Table().play("quit;y;n"), Has("You lose"));
}

TEST_CASE("play: salvos, a draw and mines") {
    const std::string salvo =
        Table(R"("turn": "simultaneous", "shots": 4, )").play("a3 b3;d3;a1 a1;a1, b1;c2;d3");
    CHECK_THAT(salvo, Has("A1 is already in this salvo"));
    CHECK_THAT(salvo, Has("Draw"));

    const std::string mines = Table(R"("mines": 1, )").play("a1 a2;c1;c1;d3;d1;b2;c1;a1;b1");
    CHECK_THAT(mines, Has("a mine needs a free cell"));
    CHECK_THAT(mines, Has("name one cell of a ship of yours"));
    CHECK_THAT(mines, Has("You: gives up boat at C1"));
    CHECK_THAT(mines, Has("known: gives up boat at D3"));
    CHECK_THAT(mines, Has("You win"));
}

TEST_CASE("play: a bot that forfeits loses, and the reason is shown") {
    Workspace work;
    const std::string out =
        work.succeed({"play", "rude=sh -c 'echo {}; echo nonsense; cat >/dev/null'", "--place", "auto"}).out;
    CHECK_THAT(out, Has("You win"));
    CHECK_THAT(out, Has("`nonsense`"));
}

TEST_CASE("play: every preset can be played to its end against a level") {
    const std::string rules = GENERATE("classic", "american", "five-ships", "salvo", "volley", "mines",
                                       "carriers", "carriers-mines");
    std::string every_cell;
    for (int i = 0; i < 2000; ++i) {
        // A hint is dearest on the empty board.
        every_cell += i == (sanitized ? 45 : 0) ? "hint\n" : "";
        every_cell += cell_name({i % 10, i / 10 % 10}) + "\n";
    }
    Workspace work;
    const std::string out =
        work.succeed({"play", "easy", "--rules", rules, "--place", "auto", "--seed", "1"}, every_cell).out;
    CHECK_THAT(out, Has("1 game played"));
}

TEST_CASE("play: bad input") {
    Workspace work;
    for (const Words& arguments : {Words{"play", "--rules", "dice"}, Words{"play", "nobody"},
                                   Words{"play", "--place", "near"}, Words{"play", "broken=false"}}) {
        CHECK(work.seabattle(arguments).status == 2);
    }
}

}  // namespace
}  // namespace seabattle::test
