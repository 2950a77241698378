// The reference values are from the test suite of fastchess.
#include "arena/formats/compare/test.hpp"

#include "tests/stats/simulation.hpp"
#include "tests/support/catch.hpp"

namespace seabattle::test {
namespace {

using formats::ComparisonResult;
using formats::ComparisonTest;
using formats::Verdict;

/// Three counts are lost, drawn and won games; five are pairs, from two losses to two wins.
ComparisonResult result_of_counts(const std::vector<int>& counts, double elo0 = 0, double elo1 = 10) {
    const bool pairs = counts.size() == 5;
    // The error rates are too strict for the test to stop, and no bold bet gains from the sorted results.
    ComparisonTest test({.elo0 = elo0, .elo1 = elo1, .alpha = 1e-300, .beta = 1e-300, .bold_share = 0},
                        pairs ? 2 : 1);
    for (int halves = 0; halves < std::ssize(counts); ++halves) {
        const model::MatchRecord match =
            pairs ? match_of({halves / 2, halves - halves / 2}) : match_of({halves});
        for (int count = 0; count < counts[halves]; ++count) {
            test.add(match);
        }
    }
    return test.result();
}

ComparisonResult simulate_comparison(const formats::Comparison& settings, const MatchModel& model, double elo,
                                     Random& random, bool split_into_pairs = false) {
    ComparisonTest test(settings, split_into_pairs ? 2 : model.length);
    model::MatchRecord match;
    model::MatchRecord pair = match_of({0, 0});
    while (!test.finished()) {
        simulate(match, model, elo, random);
        for (int game = 0; split_into_pairs && game < model.length; game += 2) {
            pair.games[0].outcome.winner = match.games[game].outcome.winner;
            pair.games[1].outcome.winner = match.games[game + 1].outcome.winner;
            test.add(pair);
        }
        if (!split_into_pairs) {
            test.add(match);
        }
    }
    return test.result();
}

/// In percent, for the default SPRT(0, 10) with the truth at one of the hypotheses.
double error_rate(const MatchModel& model, Verdict truth, int runs, bool split_into_pairs = false) {
    Random random(11);
    int errors = 0;
    for (int run = 0; run < runs; ++run) {
        const double elo = truth == Verdict::h1 ? 10 : 0;
        errors += simulate_comparison({}, model, elo, random, split_into_pairs).verdict != truth ? 1 : 0;
    }
    return 100.0 * errors / runs;
}

TEST_CASE("Elo, its interval and the chance of being stronger match the reference values") {
    const auto check = [](const std::vector<int>& counts, double elo, double error, double percent) {
        const ComparisonResult result = result_of_counts(counts);
        CHECK(result.elo == Approx(elo).margin(0.005));
        CHECK((result.elo_high - result.elo_low) / 2 == Approx(error).margin(0.005));
        CHECK(100 * result.los == Approx(percent).margin(0.005));
    };
    check({96, 111, 136}, 40.70, 30.43, 99.60);
    check({34, 54, 63, 64, 75}, 55.58, 27.65, 100.00);
    check({332, 433, 498, 333, 334}, -8.64, 10.33, 5.05);
}

TEST_CASE("in matches of two, the LLR matches the reference values for pairs") {
    const ComparisonResult result = result_of_counts({223, 9863, 21279, 10037, 246}, 0.5, 2.5);
    CHECK(result.llr == Approx(-3.074).margin(0.0005));
    CHECK(result.pairs == std::array<std::int64_t, 5>{223, 9863, 21279, 10037, 246});
    CHECK(result_of_counts({871, 26175, 55983, 26678, 821}, 0, 2).llr == Approx(-4.979).margin(0.0005));
}

TEST_CASE("a comparison of no games is finite and undecided") {
    const ComparisonResult result = ComparisonTest({}, 20).result();
    CHECK(result.verdict == Verdict::undecided);
    CHECK(result.llr == 0);
    CHECK(result.los == 0.5);
    CHECK(result.elo_high == stats::widest_elo);
    CHECK(result.bounds.high == Approx(2.944).margin(0.001));
}

TEST_CASE("without bold bets, a comparison waits for its least number of matches, and ignores later ones") {
    const int halves = GENERATE(0, 2);
    ComparisonTest test({.elo0 = -200, .elo1 = 200, .bold_share = 0}, 2);
    for (int match = 0; match < stats::least_matches; ++match) {
        CHECK_FALSE(test.finished());
        test.add(match_of({halves, halves}));
    }
    REQUIRE(test.finished());
    for (int match = 0; match < 100; ++match) {
        test.add(match_of({2 - halves, 2 - halves}));
    }
    const ComparisonResult result = test.result();
    CHECK(result.games == 2 * stats::least_matches);
    CHECK(result.verdict == (halves == 2 ? Verdict::h1 : Verdict::h0));
    CHECK(result.perfect);
    CHECK((halves == 2 ? result.elo_low : -result.elo_high) > 300);
}

TEST_CASE("a match cut short by the cap counts for the Elo, but not for the LLR") {
    ComparisonTest test({}, 4);
    test.add(match_of({2, 2, 2, 0}));
    const double llr = test.result().llr;
    test.add(match_of({0, 0, 0}));
    CHECK(test.result().llr == llr);
    CHECK(test.result().elo < 0);
    CHECK(test.result().pairs == std::array<std::int64_t, 5>{1, 0, 1, 0, 1});
}

TEST_CASE("a lead of 321 Elo is settled within 400 games, either way round") {
    const double elo = GENERATE(321, -321);
    Random random(3);
    for (int run = 0; run < 200; ++run) {
        const ComparisonResult result = simulate_comparison({}, {}, elo, random);
        REQUIRE(result.games <= 400);
        REQUIRE(result.verdict == (elo > 0 ? Verdict::h1 : Verdict::h0));
        REQUIRE(std::abs(result.llr) > result.bounds.high);
    }
    CHECK(simulate_comparison({.bold_share = 0}, {}, elo, random).games > 2'000);
}

TEST_CASE("bold bets never delay a verdict", "[simulation]") {
    const double elo = GENERATE(0, 5, 10, 30, 100);
    std::array<double, 2> games{};
    for (int run = 0; run < 100; ++run) {
        Random random(run);
        Random same(run);
        const std::int64_t with = simulate_comparison({}, {}, elo, random).games;
        const std::int64_t without = simulate_comparison({.bold_share = 0}, {}, elo, same).games;
        REQUIRE(with <= without);
        games = {games[0] + static_cast<double>(with) / 100, games[1] + static_cast<double>(without) / 100};
    }
    INFO("at " << elo << " Elo, " << games[0] << " games with them and " << games[1] << " without");
    CHECK((elo < 100 || games[0] < games[1] / 2));
}

TEST_CASE("bold bets are fair, even where a whole match goes one way") {
    const int side = GENERATE(1, -1);
    const double chance = stats::score_of_elo(40);
    const auto winnings = [&](double lost, double won) {
        return std::exp(formats::log_winnings({{0.0, lost}, {1.0, won}}, 40, side));
    };
    CHECK(chance * chance * winnings(0, 2) + 2 * chance * (1 - chance) * winnings(1, 1) +
              (1 - chance) * (1 - chance) * winnings(2, 0) ==
          Approx(1));
    CHECK((side > 0 ? winnings(0, 2) : winnings(2, 0)) > 2);
}

TEST_CASE("the SPRT keeps its error rates of 5%", "[simulation]") {
    const MatchModel learners{.length = 50, .correlation = 0.02, .learning = 0.3};
    const MatchModel model = GENERATE_COPY(MatchModel{}, learners);
    const Verdict truth = GENERATE(Verdict::h0, Verdict::h1);
    const double percent = error_rate(model, truth, 1'000);
    INFO("matches of " << model.length << (truth == Verdict::h0 ? ", false passes: " : ", false failures: ")
                       << percent << "%");
    // Two standard errors of the simulation above 5%.
    CHECK((percent >= 2.5 && percent <= 6.4));
}

TEST_CASE("the simulation exposes an SPRT that takes the pairs of learners as independent", "[simulation]") {
    const double percent =
        error_rate({.length = 50, .correlation = 0.02, .learning = 0.3}, Verdict::h0, 400, true);
    CHECK(percent > 12);
}

TEST_CASE("a comparison to a precision ends that narrow, and still covers the truth", "[simulation]") {
    const double correlation = GENERATE(0.0, 0.1);
    constexpr int runs = 1'500;
    Random random(5);
    int covered = 0;
    double widest = 0;
    for (int run = 0; run < runs; ++run) {
        const ComparisonResult result =
            simulate_comparison({.precision = 25}, {.correlation = correlation}, 30, random);
        covered += result.elo_low <= 30 && 30 <= result.elo_high ? 1 : 0;
        widest = std::max(widest, (result.elo_high - result.elo_low) / 2);
    }
    const double percent = 100.0 * covered / runs;
    INFO("precision at correlation " << correlation << ": " << percent << "%");
    CHECK((percent >= 93 && percent <= 97));
    CHECK(widest <= 25);
}

}  // namespace
}  // namespace seabattle::test
