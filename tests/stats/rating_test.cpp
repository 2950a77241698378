#include <cmath>

#include "tests/stats/simulation.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sanitized.hpp"

namespace seabattle::test {
namespace {

using stats::Bound;
using Pairings = std::vector<stats::HeadToHead>;

const stats::Rating& rating_of(const stats::Ratings& ratings, int bot) {
    return ratings.ranked[ratings.ranks()[bot]];
}

stats::HeadToHead single_games(int a, int b, int wins, int losses) {
    stats::HeadToHead pairing{a, b};
    for (int game = 0; game < wins + losses; ++game) {
        pairing.add_match(game < wins ? 1 : 0, 0, game < wins ? 0 : 1);
    }
    return pairing;
}

TEST_CASE("150 wins in 200 independent games") {
    const stats::Ratings ratings = stats::rate(2, Pairings{single_games(0, 1, 50, 150)});
    const stats::Rating& top = ratings.ranked[0];
    CHECK(top.bot == 1);
    CHECK(top.elo == Approx(200 * std::log10(150.5 / 50.5)).margin(0.01));
    CHECK(top.interval.low == Approx(68).margin(0.5));
    CHECK(top.interval.high == Approx(123.5).margin(0.5));
    CHECK(top.bound == Bound::none);
    CHECK(top.lead->elo == Approx(2 * top.elo));
    CHECK(ratings.ranked[1].elo == Approx(-top.elo));
    CHECK_FALSE(ratings.ranked[1].lead);
    CHECK_FALSE(ratings.worst_case);
}

TEST_CASE("the worked example of docs/internals/statistics.md") {
    const stats::Lead lead = *stats::rate(2, Pairings{pairing_of(0, 1, {14, 9, 15, 12, 10})}).ranked[0].lead;
    CHECK(lead.elo == Approx(70).margin(0.5));
    CHECK(lead.interval.low == Approx(-53).margin(0.5));
    CHECK(lead.interval.high == Approx(198).margin(0.5));
}

TEST_CASE("A step is no less sure for a bot that is far away") {
    const stats::HeadToHead close = single_games(0, 1, 120, 80);
    const stats::Lead alone = *stats::rate(2, Pairings{close}).ranked[0].lead;
    for (const int upsets : {0, 1}) {
        const Pairings field{close, single_games(0, 2, 200, 0), single_games(1, 2, 200 - upsets, upsets)};
        CHECK(stats::rate(3, field).ranked[0].lead->interval.half_width() <
              1.01 * alone.interval.half_width());
    }
}

TEST_CASE("the chance of being the stronger follows the normal approximation") {
    // 110 to 90 is 1.41 standard errors from even.
    CHECK(stats::rate(2, Pairings{single_games(0, 1, 110, 90)}).ranked[0].lead->chance ==
          Approx(0.921).margin(0.002));
    CHECK(stats::rate(2, Pairings{single_games(0, 1, 100, 100)}).ranked[0].lead->chance ==
          Approx(0.5).margin(1e-4));
}

TEST_CASE("the fit is joint, so bots that never met are ranked through others") {
    const Pairings chain{single_games(0, 1, 7'500, 2'500), single_games(1, 2, 7'500, 2'500)};
    const double step = 400 * std::log10(3);
    const stats::Ratings centred = stats::rate(3, chain);
    CHECK(rating_of(centred, 0).elo == Approx(step).margin(0.1));
    CHECK(rating_of(centred, 1).elo == Approx(0).margin(1e-6));

    const stats::Ratings anchored = stats::rate(3, chain, 2);
    CHECK(rating_of(anchored, 0).elo == Approx(2 * step).margin(0.1));
    CHECK(rating_of(anchored, 2).elo == 0);
    CHECK(rating_of(anchored, 2).interval.half_width() == 0);
    CHECK(rating_of(anchored, 0).interval.half_width() ==
          Approx(std::sqrt(2) * rating_of(anchored, 1).interval.half_width()).epsilon(0.01));
}

TEST_CASE("the ratings of a round robin agree with BayesElo") {
    // What it printed for these games with `advantage 0`, `drawelo 0.01` and `prior 0.5`.
    const std::vector<double> expected{296, 277, 56, -24, -605};
    const std::vector wins{106, 161, 170, 200, 154, 173, 199, 125, 192, 196};
    Pairings pairings;
    for (int a = 0; a < 5; ++a) {
        for (int b = a + 1; b < 5; ++b) {
            pairings.push_back(pairing_of(a, b, {wins[pairings.size()]}, 200));
        }
    }
    for (const stats::Rating& rating : stats::rate(5, pairings).ranked) {
        CHECK(rating.elo == Approx(expected[rating.bot]).margin(0.5));
    }
}

TEST_CASE("the same score spread unevenly over matches gives a wider interval") {
    const auto width = [](const stats::HeadToHead& pairing) {
        return stats::rate(2, {&pairing, 1}).ranked[0].interval.half_width();
    };
    const double even = width(pairing_of(0, 1, {12, 12, 12, 12, 12, 12, 12, 12, 12, 12}));
    const double usual = width(pairing_of(0, 1, {10, 14, 12, 9, 15, 12, 11, 13, 10, 14}));
    const double uneven = width(pairing_of(0, 1, {20, 4, 20, 4, 20, 4, 20, 4, 20, 4}));
    CHECK(even > 5);
    CHECK(usual > 2 * even);
    CHECK(uneven > 3 * usual);
}

TEST_CASE("a single match counts as a single game") {
    const stats::Ratings ratings = stats::rate(2, Pairings{pairing_of(0, 1, {14})});
    CHECK(ratings.worst_case);
    CHECK(ratings.ranked[0].lead->interval.low < -400);
}

TEST_CASE("a perfect score is a bound, and its closed side still tells") {
    const stats::Ratings ratings =
        stats::rate(2, Pairings{pairing_of(0, 1, {20, 20, 20, 20, 20, 20, 20, 20, 20, 20})});
    CHECK(ratings.ranked[0].bound == Bound::lower);
    CHECK(ratings.ranked[1].bound == Bound::upper);
    const stats::Lead& lead = *ratings.ranked[0].lead;
    CHECK(lead.open);
    CHECK(lead.chance > 0.999);
    // Ten matches won out of ten put the true score above about 80%.
    CHECK(stats::score_of_elo(lead.interval.low) == Approx(0.8).margin(0.03));
}

TEST_CASE("a bot that loses everything does not blur the others") {
    Pairings pairings{single_games(0, 1, 120, 80)};
    const double alone = stats::rate(2, pairings).ranked[0].interval.half_width();
    pairings.push_back(single_games(0, 2, 200, 0));
    pairings.push_back(single_games(1, 2, 200, 0));
    const stats::Ratings ratings = stats::rate(3, pairings);
    CHECK(rating_of(ratings, 0).interval.half_width() == Approx(alone).epsilon(0.02));
    CHECK(rating_of(ratings, 0).bound == Bound::none);
    CHECK(rating_of(ratings, 2).bound == Bound::upper);
    CHECK(rating_of(stats::rate(3, pairings, 2), 1).bound == Bound::lower);
}

TEST_CASE("a whole group that never lost to the rest is bounded, and strangers are unlinked") {
    const Pairings pairings{single_games(0, 1, 6, 4), single_games(1, 2, 6, 4), single_games(3, 4, 6, 4),
                            single_games(4, 0, 10, 0), single_games(5, 6, 6, 4)};
    const stats::Ratings ratings = stats::rate(8, pairings);
    const std::vector<Bound> expected{Bound::none,  Bound::none,     Bound::none,     Bound::lower,
                                      Bound::lower, Bound::unlinked, Bound::unlinked, Bound::unlinked};
    for (int bot = 0; bot < 8; ++bot) {
        CHECK(rating_of(ratings, bot).bound == expected[bot]);
    }
    CHECK(ratings.ranked.back().bot == 7);
    CHECK_FALSE(ratings.ranked[6].lead);
    CHECK(rating_of(ratings, 5).interval.half_width() == Approx(stats::widest_elo));
}

TEST_CASE("any results give finite, ordered ratings that average zero") {
    Random random(7);
    for (int trial = 0; trial < (sanitized ? 30 : 600); ++trial) {
        const int bots = 1 + random.below(9);
        const int length = random.pick(std::vector{1, 2, 20, 100'000});
        const double met = random.unit();
        Pairings pairings;
        for (int a = 0; a < bots; ++a) {
            for (int b = a + 1; b < bots && random.chance(met); ++b) {
                stats::HeadToHead& pairing = pairings.emplace_back(stats::HeadToHead{a, b});
                const int style = random.below(5);
                for (int matches = 1 + random.below(4); matches > 0; --matches) {
                    const int wins = style == 0 ? random.below(length + 1) : style <= 2 ? length : 0;
                    pairing.add_match(wins, style == 3 ? length : 0, style == 3 ? 0 : length - wins);
                }
            }
        }
        CAPTURE(trial);
        double total = 0;
        for (const stats::Rating& rating : stats::rate(bots, pairings).ranked) {
            total += rating.elo;
            REQUIRE(std::isfinite(rating.interval.half_width()));
            REQUIRE((rating.interval.low < rating.elo && rating.elo < rating.interval.high));
            REQUIRE((!rating.lead || (rating.lead->chance >= 0.5 && rating.lead->chance <= 1)));
        }
        REQUIRE(total == Approx(0).margin(1e-6));
    }
}

TEST_CASE("places can decide the ranks, and a bot that is left out still informs the fit") {
    const Pairings chain{single_games(0, 1, 150, 50), single_games(1, 2, 150, 50)};
    const stats::Ratings ratings =
        stats::rate(3, chain, std::nullopt, {.left_out = {false, true, false}, .places = {7, 0, 3}});
    REQUIRE(ratings.ranked.size() == 2);
    CHECK(ratings.ranked[0].bot == 2);
    CHECK(ratings.ranked[0].elo == Approx(-190).margin(2));
    CHECK(ratings.ranked[0].lead->chance < 0.001);
    CHECK(ratings.unranked[0].elo == Approx(0).margin(0.01));
}

}  // namespace
}  // namespace seabattle::test
