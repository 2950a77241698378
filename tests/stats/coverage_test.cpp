// How often 95% intervals hold the truth. `test_stats [simulation] -s` prints the figures.
#include <numeric>

#include "arena/stats/points.hpp"
#include "tests/stats/simulation.hpp"
#include "tests/support/catch.hpp"

namespace seabattle::test {
namespace {

struct League {
    std::vector<double> elo;
    int matches = 10;  ///< For each pairing.
    MatchModel model;
    bool gauntlet = false;
    bool only_first_learns = false;  ///< The pairings without bot 0 have independent games.
    bool games_as_matches = false;   ///< Hands the fit every game as a match of its own.
    std::optional<int> anchor;
};

std::vector<stats::HeadToHead> play_league(const League& league, Random& random) {
    std::vector<stats::HeadToHead> pairings;
    model::MatchRecord match;
    for (int a = 0; a < (league.gauntlet ? 1 : std::ssize(league.elo)); ++a) {
        MatchModel model = league.model;
        model.correlation = league.only_first_learns && a > 0 ? 0 : model.correlation;
        for (int b = a + 1; b < std::ssize(league.elo); ++b) {
            stats::HeadToHead& pairing = pairings.emplace_back(stats::HeadToHead{a, b});
            for (int played = 0; played < league.matches; ++played) {
                simulate(match, model, league.elo[a] - league.elo[b], random);
                const stats::MatchScore score = stats::match_score(match, 0);
                if (!league.games_as_matches) {
                    pairing.add_match(score.won, score.drawn, score.lost);
                    stats::add_pairs(pairing.pairs, match, 0);
                }
                for (int game = 0; league.games_as_matches && game < model.length; ++game) {
                    pairing.add_match(game < score.won ? 1 : 0, 0, game < score.won ? 0 : 1);
                }
            }
        }
    }
    return pairings;
}

/// In percent, over about 6,000 intervals: of all bots but the anchor, or of `only` that one.
double coverage(const League& league, std::optional<int> only = std::nullopt) {
    const int bots = static_cast<int>(league.elo.size());
    const double zero = league.anchor ? league.elo[*league.anchor]
                                      : std::accumulate(league.elo.begin(), league.elo.end(), 0.0) / bots;
    Random random(2024);
    int covered = 0;
    int intervals = 0;
    // The two intervals of two bots are mirror images, and count for one.
    while (intervals < (only ? 3'000 : bots == 2 ? 12'000 : 6'000)) {
        for (const stats::Rating& rating :
             stats::rate(bots, play_league(league, random), league.anchor).ranked) {
            if (rating.bot != league.anchor && rating.bot == only.value_or(rating.bot)) {
                const double truth = league.elo[rating.bot] - zero;
                covered += rating.interval.low <= truth && truth <= rating.interval.high ? 1 : 0;
                ++intervals;
            }
        }
    }
    return 100.0 * covered / intervals;
}

void check_nominal(const char* name, const League& league, std::optional<int> only = std::nullopt) {
    const double percent = coverage(league, only);
    INFO(name << " at correlation " << league.model.correlation << ": " << percent << "%");
    // Two bots' ten matches often agree by chance, and then get the wider interval of independent pairs.
    const bool is_floored = league.elo.size() == 2 && league.matches == 10 && league.model.correlation == 0;
    CHECK((percent >= 93 && percent <= (is_floored ? 98 : 97)));
}

const std::vector<double> five_close_bots{120, 60, 0, -40, -140};

TEST_CASE("95% intervals cover the truth about 95% of the time", "[simulation]") {
    const MatchModel model{.correlation = GENERATE(0.0, 0.1)};
    check_nominal("two bots", {{40, 0}, 10, model});
    check_nominal("two bots, 100 matches", {{40, 0}, 100, model});
    check_nominal("two bots 400 apart", {{400, 0}, 10, model});
    check_nominal("five bots", {five_close_bots, 10, model});
    check_nominal("five bots far apart", {{450, 200, 50, 0, -500}, 10, model});
    check_nominal("anchor", {.elo = five_close_bots, .model = model, .anchor = 3});
    check_nominal("gauntlet", {.elo = five_close_bots, .model = model, .gauntlet = true});
    check_nominal("twelve bots, one match",
                  {{0, 20, 40, 60, 80, 100, 120, 140, 160, 180, 200, 220}, 1, model});
}

TEST_CASE("coverage holds with draws, a strong first move, and one learner among others", "[simulation]") {
    check_nominal("draws", {five_close_bots, 10, {.draws = 0.4}});
    check_nominal("first move", {{30, 0, -30}, 10, {.first_move = 0.3}});
    const League league{.elo = five_close_bots, .model = {.correlation = 0.1}, .only_first_learns = true};
    check_nominal("the one learner", league, 0);
    check_nominal("beside the learner", league, 2);
}

TEST_CASE("with too few matches to tell, intervals are conservative", "[simulation]") {
    const int matches = GENERATE(1, 2, 3, 5);
    const double correlation = GENERATE(0.0, 0.1);
    const double percent = coverage({{40, 0}, matches, {.correlation = correlation}});
    INFO(matches << " matches at correlation " << correlation << ": " << percent << "%");
    CHECK(percent >= 95);
}

TEST_CASE("the simulation exposes intervals that take correlated games as independent", "[simulation]") {
    const double percent =
        coverage({.elo = five_close_bots, .model = {.correlation = 0.1}, .games_as_matches = true});
    CHECK(percent < 80);
}

}  // namespace
}  // namespace seabattle::test
