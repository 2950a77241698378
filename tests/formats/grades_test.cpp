#include "arena/formats/grades/grading.hpp"
#include "tests/formats/simulated.hpp"

using namespace seabattle;
using namespace seabattle::test;

namespace {

model::Settings grading(int levels) {
    return settings_for("grades", 2'000, {{"levels", levels}});
}

std::vector<formats::Grade> graded(Simulated& tournament) {
    tournament.finish();
    return formats::grades_of(tournament.plan, tournament.board);
}

}  // namespace
TEST_CASE("A grade is the highest level beaten, and a clear answer takes few games") {
    Simulated tournament(grading(3), {450, -300, 0, 200, 700});
    const std::vector<formats::Grade> grades = graded(tournament);
    REQUIRE(grades.size() == 2);
    CHECK(grades[0].beats == "3");
    CHECK_FALSE(grades[1].beats);
    CHECK(tournament.games == 6 * 240);
}

TEST_CASE("A copy of a level seldom beats it, however often the score is looked at", "[simulation]") {
    const auto [elo, correlation] =
        GENERATE(std::pair(0, 0.0), std::pair(0, 0.1), std::pair(35, 0.0), std::pair(100, 0.0));
    constexpr int runs = 2'000;
    int passed = 0;
    int covered = 0;
    std::int64_t games = 0;
    for (int run = 0; run < runs; ++run) {
        Simulated tournament(grading(1), {static_cast<double>(elo), 0}, run);
        tournament.model.correlation = correlation;
        const formats::Grade grade = graded(tournament)[0];
        const stats::Interval interval = grade.scores[0].interval;
        passed += grade.beats ? 1 : 0;
        covered +=
            interval.low < stats::score_of_elo(elo) && stats::score_of_elo(elo) < interval.high ? 1 : 0;
        games += tournament.games;
    }
    CAPTURE(elo, correlation, passed, covered, games / runs);
    CHECK(covered > 0.95 * runs);
    CHECK((elo == 0 ? passed < 0.015 * runs : passed > 0.9 * runs));
}
