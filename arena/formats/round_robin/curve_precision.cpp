#include "arena/formats/round_robin/curve_precision.hpp"

#include <algorithm>

namespace seabattle::formats {

bool has_side_curve(const games::Game& game) {
    return std::ranges::any_of(game.metrics(), &games::Metric::is_side_curve);
}

CurveTest::CurveTest(const games::Game& game, const CurvePrecision& precision)
    : precision_(precision), measurer_(game, 2) {}

void CurveTest::add(const model::MatchRecord& match) {
    if (finished_) {
        return;
    }
    for (const games::GameRecord& game : match.games) {
        measurer_.add_game(game, {0, 1});
    }
    measurer_.end_match();
    if (++matches_ >= stats::least_matches) {
        const std::optional<double> widest = half_width();
        finished_ = widest && *widest <= precision_.half_width;
    }
}

std::optional<double> CurveTest::half_width() const {
    std::optional<double> widest;
    for (const stats::Measures& side : measurer_.of_sides()) {
        for (const stats::Measure& measure : side) {
            const std::vector<stats::Mean>& steps = measure.curve.steps();
            if (steps.empty()) {
                continue;
            }
            // Every step has the same matches, so the largest residuals make the widest interval.
            const stats::Mean& noisiest =
                *std::ranges::max_element(steps, {}, &stats::Mean::squared_residuals);
            const std::optional<stats::Interval> interval = noisiest.interval(precision_.confidence);
            if (!interval) {
                return std::nullopt;
            }
            widest = std::max(widest.value_or(0), interval->half_width());
        }
    }
    return widest;
}

}  // namespace seabattle::formats
