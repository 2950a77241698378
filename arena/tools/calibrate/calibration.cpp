#include "arena/tools/calibrate/calibration.hpp"

#include <algorithm>
#include <cmath>

#include "arena/tools/calibrate/settings.hpp"

namespace seabattle::tools {
namespace {

constexpr int exploring_rounds = 5;

// Shares of the budget.
constexpr double for_test = 0.15;
constexpr double for_each_built_in_level = 0.015;

/// In the later rounds, the share of matches between the very settings that were asked for. Strength is not
/// quite one number, so other pairs would tell of their scores only roughly.
constexpr double for_chosen_pairs = 0.8;

/// In the choice of the rest, the weight of the whole curve beside that of those settings.
constexpr double care_for_curve = 0.1;

using Question = stats::StrengthCurve::Question;

int first_built_in(const Calibration& calibration) {
    return calibration.goal.has_match ? 1 : 0;
}

int built_in_matches(const Calibration& calibration) {
    return std::max(2, static_cast<int>(for_each_built_in_level * calibration.match_budget));
}

int test_matches(const Calibration& calibration) {
    const bool has_test = calibration.goal.wants_levels() || calibration.goal.has_match;
    return has_test ? static_cast<int>(for_test * calibration.match_budget) : 0;
}

/// That round's share of `total`, where the rounds from `first` on share it evenly.
int share_of_round(int total, int round, int first = 0) {
    const auto until = [&](int end) {
        return std::max(0, end - first) * std::int64_t{total} / (curve_rounds - first);
    };
    return static_cast<int>(until(round + 1) - until(round));
}

/// The pairs of the chosen settings, which the test plays.
std::vector<stats::CurvePair> chosen_pairs(const ChosenSettings& chosen) {
    std::vector<stats::CurvePair> pairs;
    for (std::size_t level = 1; level < chosen.levels.size(); ++level) {
        pairs.push_back({{chosen.levels[level]}, {chosen.levels[level - 1]}});
    }
    if (chosen.match) {
        pairs.push_back({{*chosen.match}, {.other = 0}});
    }
    return pairs;
}

std::vector<stats::CurvePair> curve_round(const Calibration& calibration, const stats::StrengthCurve& curve,
                                          const ChosenSettings& chosen) {
    const int round = calibration.rounds_ended;
    const std::vector<double>& knots = curve.best().knots;
    const std::vector<stats::CurvePair> wanted = chosen_pairs(chosen);
    const bool explores = round < exploring_rounds || wanted.empty();
    std::vector<stats::CurvePlayer> players;
    std::vector<Question> questions;
    const double for_curve = explores ? 10 : care_for_curve;
    for (const double knot : knots) {
        players.push_back({calibration.settable(knot)});
        for (const double end : {0, 1}) {
            questions.push_back({{{knot}, {end}}, for_curve / static_cast<double>(knots.size())});
        }
    }
    for (const stats::CurvePair& pair : wanted) {
        players.insert(players.end(), {pair.a, pair.b});
        questions.push_back({pair});
    }
    std::ranges::sort(players);
    players.erase(std::unique(players.begin(), players.end()), players.end());
    const int built_in = static_cast<int>(calibration.others.size()) - first_built_in(calibration);
    const int total =
        calibration.match_budget - test_matches(calibration) - built_in * built_in_matches(calibration);
    const int count = share_of_round(total, round);
    const int direct = explores ? 0 : static_cast<int>(for_chosen_pairs * count);
    std::vector<stats::CurvePair> pairs =
        curve.most_telling(players, questions, count - direct, calibration.match_length);
    for (int match = 0; match < direct; ++match) {
        pairs.push_back(wanted[(match + round * direct) % wanted.size()]);
    }
    for (int other = first_built_in(calibration); other < std::ssize(calibration.others); ++other) {
        const double equal = share_with(curve.best(), chosen.stretch, curve.best().elo({.other = other}));
        pairs.insert(pairs.end(), share_of_round(built_in_matches(calibration), round, exploring_rounds),
                     {{calibration.settable(equal)}, {.other = other}});
    }
    return pairs;
}

}  // namespace

std::int64_t CalibrationGoal::usual_games() const {
    constexpr std::int64_t for_a_step = 3'000;
    const int steps = levels ? *levels - 1 : step ? 3 : 0;
    return for_a_step * std::max(steps + (has_match ? 1 : 0), 2);
}

stats::StrengthCurve Calibration::curve() const {
    constexpr double real_steps = 1'000;
    return {std::span(matches).first(curve_matches), static_cast<int>(others.size()),
            *knob.is_whole ? knob.high - knob.low : real_steps};
}

std::vector<stats::CurvePair> Calibration::next_round() const {
    const stats::StrengthCurve fitted = curve();
    const ChosenSettings chosen = choose_settings(*this, fitted);
    std::vector<stats::CurvePair> pairs;
    if (rounds_ended < curve_rounds) {
        pairs = curve_round(*this, fitted, chosen);
    } else {
        const std::vector<stats::CurvePair> tested = chosen_pairs(chosen);
        for (int match = 0; !tested.empty() && match < test_matches(*this); ++match) {
            pairs.push_back(tested[match % tested.size()]);
        }
    }
    // Matches between the same two can then share their processes.
    std::ranges::sort(pairs);
    return pairs;
}

void Calibration::end_round() {
    matches_settled = static_cast<int>(matches.size());
    is_complete = rounds_ended++ == curve_rounds;
    curve_matches = is_complete ? curve_matches : matches_settled;
}

}  // namespace seabattle::tools
