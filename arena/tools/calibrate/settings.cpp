#include "arena/tools/calibrate/settings.hpp"

#include <algorithm>
#include <cmath>

#include "arena/stats/rating.hpp"

namespace seabattle::tools {
namespace {

/// Standard errors. Every two knots are compared, so the usual two would find effects that are not there.
constexpr double sure_difference = 3.3;

/// The two knots of which the lower is the most surely weaker, or with `sign` -1 stronger, and how surely.
std::pair<double, stats::CurvePair> surest_rise(const stats::StrengthCurve& curve, int sign) {
    const stats::CurveShape& shape = curve.best();
    std::pair<double, stats::CurvePair> surest{0, {}};
    for (std::size_t high = 1; high < shape.knots.size(); ++high) {
        for (std::size_t low = 0; low < high; ++low) {
            const stats::CurvePair pair{{shape.knots[low]}, {shape.knots[high]}};
            surest = std::max(
                surest, {sign * (shape.elos[high] - shape.elos[low]) / curve.standard_error(pair), pair});
        }
    }
    return surest;
}

Stretch stretch_of(const stats::CurveShape& shape, KnobEffect effect) {
    if (effect != KnobEffect::mixed) {
        return effect == KnobEffect::weaker ? Stretch{1, 0} : Stretch{0, 1};
    }
    const auto [weakest, strongest] =
        std::ranges::minmax(shape.knots, {}, [&](double knot) { return shape.elo({knot}); });
    return {weakest, strongest};
}

int levels_that_fit(const CalibrationGoal& goal, const stats::CurveShape& shape, Stretch stretch) {
    if (!goal.step) {
        return goal.levels.value_or(0);
    }
    const double range = shape.elo({stretch.strongest}) - shape.elo({stretch.weakest});
    return static_cast<int>(std::clamp<double>(1 + range / stats::elo_of_score(*goal.step), 1,
                                               goal.levels.value_or(most_levels)));
}

}  // namespace

double share_with(const stats::CurveShape& shape, Stretch stretch, double elo) {
    std::vector<double> shares;
    std::ranges::copy_if(shape.knots, std::back_inserter(shares), [&](double knot) {
        return (knot - stretch.weakest) * (stretch.strongest - knot) >= 0;
    });
    if (stretch.strongest < stretch.weakest) {
        std::ranges::reverse(shares);
    }
    // Where noise makes the curve cross that strength more than once, it lies between the first and the last
    // time.
    const auto crossing = [&](const auto& from, const auto& to, int sign) {
        const auto past =
            std::find_if(from, to, [&](double share) { return sign * (shape.elo({share}) - elo) >= 0; });
        if (past == from || past == to) {
            return past == from ? *from : *std::prev(to);
        }
        const double before = shape.elo({*std::prev(past)});
        return std::lerp(*std::prev(past), *past, (elo - before) / (shape.elo({*past}) - before));
    };
    return (crossing(shares.begin(), shares.end(), 1) + crossing(shares.rbegin(), shares.rend(), -1)) / 2;
}

std::vector<double> level_shares(const Calibration& calibration, const stats::CurveShape& shape,
                                 Stretch stretch, int count) {
    const std::optional<double> step = calibration.goal.step;
    std::vector<double> shares(count, stretch.strongest);
    for (int level = count - 2; level >= 0; --level) {
        // From the level above as it could be set, so that rounding does not add up.
        const double above = shape.elo({shares[level + 1]});
        const double drop =
            step ? stats::elo_of_score(*step) : (above - shape.elo({stretch.weakest})) / (level + 1);
        shares[level] = !step && level == 0 ? stretch.weakest
                                            : calibration.settable(share_with(shape, stretch, above - drop));
        // A step that is smaller than one of a whole knob's would otherwise never leave the level above.
        if (const Parameter& knob = calibration.knob;
            step && *knob.is_whole && shares[level] == shares[level + 1]) {
            const double unit = 1 / (knob.high - knob.low);
            shares[level] = calibration.settable(shares[level] +
                                                 std::clamp(stretch.weakest - shares[level], -unit, unit));
        }
    }
    std::ranges::transform(shares, shares.begin(), [&](double share) { return calibration.settable(share); });
    return shares;
}

ChosenSettings choose_settings(const Calibration& calibration, const stats::StrengthCurve& curve) {
    const stats::CurveShape& shape = curve.best();
    const bool rises = surest_rise(curve, 1).first > sure_difference;
    const auto [sureness, fall] = surest_rise(curve, -1);
    ChosenSettings chosen{.fall = fall};
    if (sureness > sure_difference) {
        chosen.effect = rises ? KnobEffect::mixed : KnobEffect::weaker;
    } else if (rises) {
        chosen.effect = KnobEffect::stronger;
    }
    chosen.stretch = stretch_of(shape, chosen.effect);
    if (chosen.effect != KnobEffect::none) {
        chosen.levels = level_shares(calibration, shape, chosen.stretch,
                                     levels_that_fit(calibration.goal, shape, chosen.stretch));
        const auto repeats = std::ranges::unique(chosen.levels);
        chosen.is_coarse = !repeats.empty();
        chosen.levels.erase(repeats.begin(), repeats.end());
    }
    if (calibration.goal.has_match) {
        chosen.match = calibration.settable(share_with(shape, chosen.stretch, shape.elo({.other = 0})));
    }
    return chosen;
}

}  // namespace seabattle::tools
