#include "arena/games/dice/referee.hpp"
#include "tests/other_games/helpers.hpp"

namespace seabattle::test {
namespace {

using games::dice::payout;

std::string bet(int number, int stake) {
    return Json{{"number", number}, {"stake", stake}}.dump();
}

/// Seat 0 always stakes 1 on 6, and seat 1 stakes 1 on 7.
games::GameRecord play_dice(const games::Game& game, const games::GameSetup& setup) {
    const auto referee = game.start(setup);
    while (!referee->outcome()) {
        answer(*referee, bet(6 + referee->turn().seat, 1));
    }
    return record_of(*referee);
}

TEST_CASE("dice: every number, sum and stake pays as the table says") {
    // A row for each number and a column for each sum, from 2 to 12: four stakes, one stake, or a loss.
    const std::array table{"41111------", "14111------", "11411------", "11141------",
                           "11114------", "-----4-----", "------41111", "------14111",
                           "------11411", "------11141", "------11114"};
    int wrong = 0;
    for (int number = 2; number <= 12; ++number) {
        for (int sum = 2; sum <= 12; ++sum) {
            const char mark = table[number - 2][sum - 2];
            for (int stake = 1; stake <= 999; ++stake) {
                wrong += payout({number, stake}, sum) != stake * (mark == '-' ? -1 : mark - '0') ? 1 : 0;
            }
        }
    }
    CHECK(wrong == 0);
}

TEST_CASE("dice: a stake on 6 or 8 is worth 1/4, and on 7 it is worth -1/6") {
    const auto [number, in_36] = GENERATE(std::pair{6, 9}, std::pair{8, 9}, std::pair{7, -6});
    int total = 0;
    for (int faces = 0; faces < 36; ++faces) {
        total += payout({number, 1}, 2 + faces / 6 + faces % 6);
    }
    CHECK(total == in_36);
}

TEST_CASE("dice: the 36 throws are equally likely") {
    const auto game = load_rules(R"({"game": "dice", "points": 100000, "throws": 7200})");
    std::map<std::pair<int, int>, int> counts;
    const Json exported = game->export_fields(play_dice(*game, seeded(1)));
    for (const Json& dice : exported["dice"]) {
        ++counts[{dice[0], dice[1]}];
    }
    REQUIRE(counts.size() == 36);
    CHECK(counts.begin()->first == std::pair{1, 1});
    CHECK(counts.rbegin()->first == std::pair{6, 6});
    double chi_square = 0;
    for (const auto& [dice, count] : counts) {
        chi_square += (count - 200.0) * (count - 200.0) / 200;
    }
    CHECK(chi_square < 66.6);  // The 99.9% point at 35 degrees of freedom.
}

TEST_CASE("dice: the second to bet learns nothing of the first bet, then both hear the throw") {
    const auto referee = games::find_game("Dice")->start(seeded(2, 1));
    const Json opening = Json::parse(
        R"({"type": "bet", "game": 0, "throws_left": 50, "points": 100, "opponent_points": 100, "events": []})");
    CHECK(referee->turn().seat == 1);
    CHECK(request(*referee) == opening);
    answer(*referee, bet(6, 10));
    CHECK(referee->turn().seat == 0);
    CHECK(request(*referee) == opening);
    answer(*referee, bet(8, 3));

    const Json first = request(*referee);
    answer(*referee, bet(6, 1));
    const Json second = request(*referee);
    const Json dice = first["events"][0]["dice"];
    const int sum = dice[0].get<int>() + dice[1].get<int>();
    const auto heard = [&](int change) {
        return Json::array({{{"event", "throw"}, {"dice", dice}, {"change", change}}});
    };
    CHECK(first["events"] == heard(payout({6, 10}, sum)));
    CHECK(second["events"] == heard(payout({8, 3}, sum)));
    CHECK(first["points"] == 100 + payout({6, 10}, sum));
    CHECK(first["points"] == second["opponent_points"]);
    CHECK(second["throws_left"] == 49);
}

TEST_CASE("dice: illegal bets") {
    const auto referee = games::find_game("dice")->start(seeded(3));
    CHECK_THAT(foul_of(*referee, bet(1, 1)), Has("bad-move: a bet on 1"));
    CHECK_THAT(foul_of(*referee, bet(13, 1)), Has("from 2 to 12"));
    CHECK_THAT(foul_of(*referee, bet(6, 0)), Has("bad-move"));
    CHECK_THAT(foul_of(*referee, bet(6, 101)), Has("from 1 to 100"));
    CHECK_THAT(foul_of(*referee, R"({"number": 6, "stake": 1.5})"), Has("bad-reply"));
    CHECK(foul_of(*referee, bet(12, 100)) == "accepted");

    const auto rich = load_rules(R"({"game": "dice", "points": 5000})")->start(seeded(3));
    CHECK_THAT(foul_of(*rich, bet(6, 1000)), Has("from 1 to 999"));
    CHECK(foul_of(*rich, bet(2, 999)) == "accepted");
}

TEST_CASE("dice: a game ends with the throws or with a player's points, and more points wins") {
    const auto game = load_rules(R"({"game": "dice", "points": 2, "throws": 4})");
    std::map<std::optional<int>, int> winners;
    for (int seed = 0; seed < 100; ++seed) {
        const games::GameRecord record = play_dice(*game, seeded(seed, seed % 2));
        const Json throws = game->replay_json(record)["throws"];
        const auto is_out = [](const Json& thrown) {
            return thrown["points"][0] == 0 || thrown["points"][1] == 0;
        };
        CHECK(std::none_of(throws.begin(), throws.end() - 1, is_out));
        CHECK((throws.size() == 4 || is_out(throws.back())));
        const std::array<int, 2> points = throws.back()["points"];
        CHECK(record.outcome.winner ==
              (points[0] == points[1] ? std::nullopt : std::optional<int>(points[1] > points[0])));
        CHECK(record.outcome.reason == Reason::finished);
        ++winners[record.outcome.winner];

        const auto won = std::count_if(throws.begin(), throws.end(), [](const Json& thrown) {
            return thrown["dice"][0].get<int>() + thrown["dice"][1].get<int>() == 7;
        });
        Observations seen(*game, record);
        CHECK(seen.of["mean_final_points"][1] == Observations::Numbers{1.0 * points[1]});
        CHECK(seen.of["mean_throws"][0] == Observations::Numbers{1.0 * throws.size()});
        CHECK(seen.of["bets_won"][1] == Observations::Numbers{1.0 * won, 1.0 * throws.size()});
    }
    CHECK(winners.size() == 3);
}

TEST_CASE("dice: a record repeats under its own seed only, and damage shows") {
    const auto game = games::find_game("dice");
    const games::GameRecord record = play_dice(*game, seeded(4));
    CHECK(record_of(*game->referee_again(seeded(4), record.moves)) == record);
    CHECK(game->referee_again(seeded(5), record.moves)->record() != record.moves);
    CHECK_THROWS_AS(game->referee_again(seeded(4), record.moves + "\x06\x01"), DamagedRecord);
    CHECK_THROWS_AS(game->referee_again(seeded(4), record.moves.substr(0, 9)), DamagedRecord);
    CHECK(game->export_fields({})["moves"].empty());
}

TEST_CASE("dice: the replay draws the faces") {
    const std::array<std::array<std::string, 3>, 6> faces{{{"     ", "  o  ", "     "},
                                                           {"    o", "     ", "o    "},
                                                           {"    o", "  o  ", "o    "},
                                                           {"o   o", "     ", "o   o"},
                                                           {"o   o", "  o  ", "o   o"},
                                                           {"o   o", "o   o", "o   o"}}};
    const auto game = games::find_game("dice");
    const games::GameRecord record = play_dice(*game, seeded(6));
    const Json dice = game->export_fields(record)["dice"];
    const std::vector<std::string> frames = game->replay_frames(record, {"anna", "boris"}, {});
    REQUIRE(frames.size() == 51);
    for (int i = 0; i < 50; ++i) {
        std::string drawn;
        for (int row = 0; row < 3; ++row) {
            drawn += "| " + faces[dice[i][0].get<int>() - 1][row] + " |  | " +
                     faces[dice[i][1].get<int>() - 1][row] + " |\n";
        }
        CHECK_THAT(frames[i + 1], Has(drawn));
    }
}

TEST_CASE("dice: rules files") {
    CHECK(load_rules(R"({"format": 1, "game": "DICE", "throws": 3})")->hello_rules() ==
          Json::parse(R"({"game": "dice", "name": "mine", "points": 100, "throws": 3})"));
    CHECK_THROWS_WITH(load_rules(R"({"game": "dice", "points": 0})"), Has("rules.json: \"points\" must be"));
    CHECK_THROWS_WITH(load_rules(R"({"game": "dice", "throw": 3})"), Has("did you mean \"throws\""));
    CHECK_THROWS_WITH(load_rules(R"({"game": "dice", "format": 2, "new": 1})"), Has("newer version"));
}

}  // namespace
}  // namespace seabattle::test
