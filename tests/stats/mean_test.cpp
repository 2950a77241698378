#include "arena/stats/mean.hpp"

#include "tests/support/catch.hpp"

namespace seabattle::test {
namespace {

TEST_CASE("a mean of nothing is nothing, and one match has no interval") {
    stats::Mean mean;
    mean.add_match(0, 0);
    CHECK_FALSE(mean.value());
    mean.add_match(3, 4);
    CHECK(mean.value() == 0.75);
    CHECK_FALSE(mean.interval());
}

TEST_CASE("the interval of a mean is Student's, over the means of matches") {
    stats::Mean mean;
    for (const int sum : {10, 20, 30, 40, 50}) {
        mean.add_match(sum, 10);
    }
    CHECK(*mean.standard_error() == Approx(0.70711).epsilon(1e-4));
    CHECK(mean.interval()->high == Approx(3 + 2.7764 * 0.70711).epsilon(1e-4));
    CHECK(mean.interval(0.99)->low == Approx(3 - 4.6041 * 0.70711).epsilon(1e-3));
    CHECK(*mean.rest().value() == Approx(-2));
    CHECK(*mean.rest().standard_error() == Approx(*mean.standard_error()));
}

TEST_CASE("a curve that ends early keeps its last value, within a match and across matches") {
    stats::Curve curve;
    curve.add_game(std::vector{9, 4});
    curve.end_match();
    curve.add_game(std::vector{9, 8});
    curve.add_game(std::vector{9, 6, 3, 0});
    curve.add_game(std::vector{9});
    curve.end_match();
    curve.end_match();

    std::vector<double> sums;
    for (const stats::Mean& step : curve.steps()) {
        sums.push_back(step.part());
        CHECK(step.matches() == 2);
        CHECK(step.whole() == 4);
    }
    CHECK(sums == std::vector<double>{36, 27, 24, 21});
}

}  // namespace
}  // namespace seabattle::test
