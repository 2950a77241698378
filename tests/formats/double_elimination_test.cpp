#include <bit>

#include "tests/formats/simulated.hpp"

using namespace seabattle;
using namespace seabattle::test;

namespace {

const model::Settings double_elimination = settings_for("double-elimination", 4);

std::vector<std::string> titles_of(const formats::RoundsOutcome& outcome) {
    std::vector<std::string> titles;
    std::ranges::transform(outcome.rounds, std::back_inserter(titles), &formats::RoundResults::title);
    return titles;
}

/// Plays up to the grand final, which is then paired but not played.
void reach_the_grand_final(Simulated& tournament) {
    do {
        REQUIRE(tournament.step());
    } while (tournament.format.outcome(tournament.plan, tournament.board).rounds.back().title !=
             "Grand final");
}

}  // namespace

TEST_CASE("In a double elimination of any size, every bot but the champion loses twice") {
    const int bots = GENERATE(range(2, 35));
    const int seed = GENERATE(range(1, 5));
    CAPTURE(bots, seed);
    Simulated tournament(double_elimination, std::vector<double>(bots), seed);
    const formats::RoundsOutcome outcome = tournament.finish();
    std::vector<int> losses(bots);
    std::vector<std::size_t> last_round(bots);
    bool nobody_plays_on = true;
    for (std::size_t round = 0; round < outcome.rounds.size(); ++round) {
        for (const formats::PairingResult& pairing : outcome.rounds[round].pairings) {
            if (pairing.decision != formats::Decision::bye) {
                nobody_plays_on = nobody_plays_on && losses[pairing.winner] < 2;
                ++losses[pairing.loser()];
                last_round[pairing.loser()] = round;
            }
        }
    }
    const std::vector<int> order = order_of(outcome);
    CHECK(nobody_plays_on);
    CHECK(order[0] == outcome.rounds.back().pairings[0].winner);
    CHECK(losses[order[0]] < 2);
    CHECK(std::ranges::count(losses, 2) == bots - 1);
    CHECK(std::ranges::is_sorted(order.begin() + 1, order.end(), std::greater(),
                                 [&](int bot) { return last_round[bot]; }));
    CHECK(outcome.places[order[0]] < outcome.places[order[1]]);
}

TEST_CASE("The best seeds of a double elimination get the byes, and the best four finish in order") {
    const int bots = GENERATE(range(4, 20));
    CAPTURE(bots);
    Simulated tournament(double_elimination, in_strict_order(bots));
    const formats::RoundsOutcome outcome = tournament.finish();
    CHECK(tournament.games == 4 * (2 * bots - 2));
    for (const formats::PairingResult& pairing : outcome.rounds.front().pairings) {
        CHECK((pairing.decision == formats::Decision::bye) ==
              std::cmp_less(pairing.winner, std::bit_ceil<unsigned>(bots) - bots));
    }
    for (int bot = 0; bot + 1 < std::min(bots, 5); ++bot) {
        CHECK(outcome.places[bot] < outcome.places[bot + 1]);
    }
}

TEST_CASE("Those that drop into the losers' bracket do not meet their last opponents at once") {
    Simulated tournament(double_elimination, in_strict_order(8));
    const formats::RoundsOutcome outcome = tournament.finish();
    REQUIRE(titles_of(outcome) == std::vector<std::string>{"Winners' round 1", "Losers' round 1",
                                                           "Winners' round 2", "Losers' round 2",
                                                           "Losers' round 3", "Winners' final",
                                                           "Losers' final", "Grand final"});
    for (const formats::PairingResult& pairing : outcome.rounds[3].pairings) {
        CHECK(tournament.board.between(pairing.bots).games == 4);
    }
}

TEST_CASE("The grand final is played again only if the unbeaten bot loses it in play") {
    Simulated tournament(double_elimination, in_strict_order(GENERATE(2, 3, 4)));
    reach_the_grand_final(tournament);
    SECTION("and then the second decides") {
        tournament.elos[1] = 5'000;
        tournament.step();
        const int champion = GENERATE(0, 1);
        tournament.elos[champion] = 10'000;
        const formats::RoundsOutcome outcome = tournament.finish();
        CHECK(outcome.rounds.back().title == "Grand final, replayed");
        CHECK(outcome.places[champion] < outcome.places[1 - champion]);
    }
    SECTION("and not by a walkover") {
        tournament.plan.bots[0].withdrawn = true;
        const formats::RoundsOutcome outcome = tournament.finish();
        CHECK(outcome.rounds.back().title == "Grand final");
        CHECK(order_of(outcome).front() == 1);
    }
}

TEST_CASE("A double elimination ends whoever leaves, and whenever") {
    const int seed = GENERATE(range(1, 60));
    CAPTURE(seed);
    Simulated tournament(double_elimination, in_strict_order(7), seed);
    do {
        if (tournament.random.below(2) == 0) {
            tournament.plan.bots[1 + tournament.random.below(6)].withdrawn = true;
        }
    } while (tournament.step());
    CHECK(order_of(tournament.finish()).front() == 0);
}

TEST_CASE("Drawn pairings of a double elimination go to extra games, and at last to the better seed") {
    Simulated tournament(double_elimination, std::vector<double>(3));
    tournament.model.first_move = 0.5;
    const formats::RoundsOutcome outcome = tournament.finish();
    CHECK(order_of(outcome) == std::vector{0, 1, 2});
    CHECK(outcome.rounds.back().pairings[0].decision == formats::Decision::seeding);
}
