#include <set>

#include "arena/formats/rounds/points_table.hpp"
#include "tests/formats/simulated.hpp"

using namespace seabattle;
using namespace seabattle::test;

namespace {

using Pairs = std::vector<std::array<int, 2>>;
using Met = std::set<std::pair<int, int>>;

model::Settings swiss(int rounds, int games = 2) {
    return settings_for("swiss", games, {{"rounds", rounds}});
}

Pairs pairs_of(const model::Round& round) {
    Pairs pairs;
    std::ranges::transform(round, std::back_inserter(pairs), &model::Pairing::bots);
    return pairs;
}

/// By trying every way to pair them.
int fewest_rematches(std::vector<int> bots, const Met& met) {
    if (bots.empty()) {
        return 0;
    }
    const int last = bots.back();
    bots.pop_back();
    int fewest = 1'000;
    for (const int other : bots) {
        std::vector<int> rest = bots;
        std::erase(rest, other);
        fewest = std::min(
            fewest, static_cast<int>(met.count(std::minmax(last, other))) + fewest_rematches(rest, met));
    }
    return fewest;
}

std::vector<formats::PointsRow> points_of(const Simulated& tournament) {
    return formats::points_table(tournament.plan,
                                 tournament.format.outcome(tournament.plan, tournament.board).rounds);
}

}  // namespace
TEST_CASE("A Swiss round pairs the upper half of each score group with the lower") {
    Simulated tournament(swiss(3), in_strict_order(8));
    const formats::RoundsOutcome outcome = tournament.finish();
    REQUIRE(tournament.plan.rounds.size() == 3);
    CHECK(pairs_of(tournament.plan.rounds[0]) == Pairs{{0, 4}, {1, 5}, {2, 6}, {3, 7}});
    CHECK(pairs_of(tournament.plan.rounds[1]) == Pairs{{0, 2}, {1, 3}, {4, 6}, {5, 7}});
    CHECK(pairs_of(tournament.plan.rounds[2]) == Pairs{{0, 1}, {2, 4}, {3, 5}, {6, 7}});

    // Bot 1 beat 5 (1 point) and 3 (2), and lost to 0 (3). Bot 2 beat 6 (1) and 4 (1), and lost to 0.
    const std::vector<formats::PointsRow> table = points_of(tournament);
    CHECK(std::array{table[1].points, table[1].buchholz, table[1].sonneborn_berger} ==
          std::array{2.0, 6.0, 3.0});
    CHECK(std::array{table[2].points, table[2].buchholz, table[2].sonneborn_berger} ==
          std::array{2.0, 5.0, 2.0});
    CHECK(outcome.places == std::vector{0, 1, 2, 3, 4, 5, 6, 7});
}

TEST_CASE("No Swiss round has a rematch that another pairing would avoid, and byes go round") {
    const int bots = GENERATE(range(2, 11));
    const int seed = GENERATE(range(1, 9));
    CAPTURE(bots, seed);
    Simulated tournament(swiss(bots - 1 + bots % 2), std::vector<double>(bots), seed);
    tournament.finish();
    REQUIRE(std::ssize(tournament.plan.rounds) == bots - 1 + bots % 2);
    Met met;
    std::set<int> byes;
    for (const model::Round& round : tournament.plan.rounds) {
        std::vector<int> playing;
        int rematches = 0;
        const Met before = met;
        for (const model::Pairing& pairing : round) {
            if (pairing.games == 0) {
                CHECK(byes.insert(pairing.bots[0]).second);
            } else {
                playing.insert(playing.end(), pairing.bots.begin(), pairing.bots.end());
                rematches += met.insert(std::minmax(pairing.bots[0], pairing.bots[1])).second ? 0 : 1;
            }
        }
        CHECK(std::ssize(std::set(playing.begin(), playing.end())) == bots / 2 * 2);
        CHECK(rematches == fewest_rematches(playing, before));
    }
}

TEST_CASE("The lowest bot gets the bye, which is worth a point") {
    Simulated tournament(swiss(2), in_strict_order(5));
    tournament.finish();
    CHECK(tournament.plan.rounds[0].back().bots == std::array{4, model::nobody});
    CHECK(tournament.plan.rounds[1].back().bots == std::array{3, model::nobody});
    CHECK(points_of(tournament)[3].points == 1);
}

TEST_CASE("A Swiss tournament with more rounds than opponents goes round again") {
    Simulated tournament(swiss(6), std::vector<double>(4));
    tournament.finish();
    REQUIRE(tournament.board.totals().size() == 6);
    for (const auto& [bots, total] : tournament.board.totals()) {
        CHECK(total.games == 4);
    }
}

TEST_CASE("A bot that leaves a Swiss round loses it for good, and is paired no more") {
    Simulated tournament(swiss(3), in_strict_order(4));
    tournament.step();
    tournament.plan.bots[0].withdrawn = true;
    tournament.step();
    CHECK(pairs_of(tournament.plan.rounds[1]) == Pairs{{1, 2}, {3, model::nobody}});
    tournament.plan.bots[0].withdrawn = false;
    CHECK_FALSE(tournament.format.schedule(tournament.plan)->match(0).is_due(tournament.plan));
    const formats::PairingResult pairing = tournament.finish().rounds[0].pairings[0];
    CHECK(pairing.decision == formats::Decision::walkover);
    CHECK(pairing.winner == 2);
}

TEST_CASE("A pairing against a bot whose games are void counts as won") {
    Simulated tournament(swiss(1), in_strict_order(4));
    tournament.finish();
    CHECK(points_of(tournament)[2].points == 0);
    tournament.plan.bots[0].withdrawn = tournament.plan.bots[0].voided = true;
    CHECK(points_of(tournament)[2].points == 1);
}
