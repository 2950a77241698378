#include <bit>
#include <numeric>
#include <utility>

#include "arena/formats/groups/pairing.hpp"
#include "arena/formats/knockout/pairing.hpp"
#include "tests/formats/simulated.hpp"

using namespace seabattle;
using namespace seabattle::test;

namespace {

const model::Settings knockout = settings_for("knockout", 4);

}  // namespace

TEST_CASE("The bracket keeps the best seeds apart") {
    CHECK(formats::bracket_of(7) == std::vector{0, 7, 3, 4, 1, 6, 2, 5});
}

TEST_CASE("A knockout of any size gives the byes to the best seeds, and has a match for third place") {
    const int bots = GENERATE(range(2, 20));
    CAPTURE(bots);
    Simulated tournament(knockout, in_strict_order(bots));
    const formats::RoundsOutcome outcome = tournament.finish();
    CHECK(std::cmp_equal(outcome.rounds.size(), std::bit_width(bots - 1U)));
    CHECK(tournament.games == 4 * (bots - 1 + (bots >= 4 ? 1 : 0)));
    for (const formats::PairingResult& pairing : outcome.rounds.front().pairings) {
        CHECK((pairing.decision == formats::Decision::bye) ==
              std::cmp_less(pairing.winner, std::bit_ceil<unsigned>(bots) - bots));
    }
    CHECK(std::ranges::is_sorted(outcome.places));
    for (int bot = 0; bot + 1 < std::min(bots, 5); ++bot) {
        CHECK(outcome.places[bot] < outcome.places[bot + 1]);
    }
    CHECK(outcome.rounds.back().pairings.back().title == (bots >= 4 ? "Third place" : "Final"));
}

TEST_CASE("The last seed can win a knockout") {
    std::vector<double> elos = in_strict_order(6);
    std::ranges::reverse(elos);
    CHECK(order_of(Simulated(knockout, elos).finish()) == std::vector{5, 4, 1, 0, 2, 3});
}

TEST_CASE("A drawn pairing goes to extra games, and at last to the better seed") {
    Simulated tournament(knockout, {0, 0});
    tournament.model.first_move = 0.5;
    SECTION("that stay level") {
        const formats::PairingResult pairing = tournament.finish().rounds[0].pairings[0];
        CHECK(pairing.decision == formats::Decision::seeding);
        CHECK(pairing.winner == 0);
        CHECK(pairing.extra_games == 40);
    }
    SECTION("that one bot wins") {
        tournament.step();
        tournament.step();
        tournament.model.first_move = 0;
        tournament.elos[1] = 5'000;
        const formats::PairingResult pairing = tournament.finish().rounds[0].pairings[0];
        CHECK(pairing.winner == 1);
        CHECK(std::array{pairing.results.a_wins, pairing.results.b_wins, pairing.extra_games} ==
              std::array<std::int64_t, 3>{2, 6, 4});
        CHECK(pairing.is_within_luck());
    }
}

TEST_CASE("A clean sweep of one match is not within luck") {
    CHECK_FALSE(Simulated(settings_for("knockout", 20), in_strict_order(2))
                    .finish()
                    .rounds[0]
                    .pairings[0]
                    .is_within_luck());
}

TEST_CASE("A knockout goes on by walkovers, whoever leaves") {
    Simulated tournament(knockout, in_strict_order(4));
    tournament.step();
    tournament.plan.bots[0].withdrawn = true;
    SECTION("one bot") {
        CHECK(order_of(tournament.finish()) == std::vector{1, 3, 2, 0});
    }
    SECTION("both bots of a pairing") {
        tournament.plan.bots[3].absent = true;
        const formats::RoundsOutcome outcome = tournament.finish();
        CHECK(order_of(outcome).front() == 1);
        CHECK(outcome.rounds.back().pairings.size() == 1);
    }
}

TEST_CASE("The best of each group go on, and do not meet their own group at once") {
    const int groups = GENERATE(2, 3, 4, 5);
    const int advance = GENERATE(1, 2, 3);
    const int bots = 4 * groups - 1;
    CAPTURE(groups, advance);
    Simulated tournament(settings_for("groups", 2, {{"groups", groups}, {"advance", advance}}),
                         in_strict_order(bots));
    const formats::RoundsOutcome outcome = tournament.finish();
    std::vector<int> group_of(bots);
    for (int group = 0; group < groups; ++group) {
        const std::vector<formats::PointsRow> rows =
            formats::group_stage(tournament.plan, tournament.board, groups).groups[group].rows;
        CHECK(rows[0].bot == group);
        CHECK(rows[1].bot == 2 * groups - 1 - group);
        for (int place = 0; place < std::ssize(rows); ++place) {
            group_of[rows[place].bot] = group;
            CHECK(rows[place].points == std::ssize(rows) - 1 - place);
            CHECK((outcome.places[rows[place].bot] < 0) == (place < advance));
        }
    }
    for (const formats::PairingResult& pairing : outcome.rounds[1].pairings) {
        CHECK((pairing.decision == formats::Decision::bye ||
               group_of[pairing.bots[0]] != group_of[pairing.bots[1]]));
    }
    CHECK(order_of(outcome).front() == 0);
}
