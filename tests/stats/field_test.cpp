// A comparison against a field, on simulated games.
#include "arena/formats/compare/test.hpp"
#include "protocol/random.hpp"
#include "tests/support/catch.hpp"

namespace seabattle::test {
namespace {

/// B's scores against three opponents. A's are higher by `gains`. Half of A's games share their luck with
/// B's.
formats::ComparisonResult compared(const std::array<double, 3>& gains, Random& random) {
    constexpr std::array scores{0.7, 0.5, 0.2};
    constexpr int length = 20;
    formats::ComparisonTest test({.elo1 = 15, .opponents = 3}, length);
    for (int opponent = 0; !test.finished(); opponent = (opponent + 1) % 3) {
        std::array<model::MatchRecord, 2> matches{{{.bots = {0, 2 + opponent}}, {.bots = {1, 2 + opponent}}}};
        for (int game = 0; game < length; ++game) {
            const double luck = random.unit();
            const double luck_of_a = game % 2 == 0 ? luck : random.unit();
            matches[0].games.emplace_back().outcome.winner =
                luck_of_a < scores[opponent] + gains[opponent] ? 0 : 1;
            matches[1].games.emplace_back().outcome.winner = luck < scores[opponent] ? 0 : 1;
        }
        test.add(matches[0]);
        test.add(matches[1]);
    }
    return test.result();
}

TEST_CASE("Against a field, each wrong verdict comes about one time in twenty, or less", "[simulation]") {
    constexpr int runs = 200;
    const double lead = 2 * stats::score_of_elo(7.5) - 1;
    const auto [gains, wrong] = GENERATE_COPY(table<std::array<double, 3>, formats::Verdict>({
        {{0, 0, 0}, formats::Verdict::h1},
        {{0.1, 0, -0.1}, formats::Verdict::h1},
        {{lead, lead, lead}, formats::Verdict::h0},
    }));
    Random random(1);
    int errors = 0;
    for (int run = 0; run < runs; ++run) {
        errors += compared(gains, random).verdict == wrong ? 1 : 0;
    }
    CAPTURE(gains);
    CHECK(errors < 0.08 * runs);  // Two standard errors above 5%.
}

}  // namespace
}  // namespace seabattle::test
