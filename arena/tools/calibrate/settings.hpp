// Reads off a curve what the knob does, and which settings make the levels and the match that were asked for.
#pragma once

#include "arena/tools/calibrate/calibration.hpp"

namespace seabattle::tools {

/// What turning the knob up does.
enum class KnobEffect { none, stronger, weaker, mixed };

/// The part of the range that leads from the weakest setting to the strongest, as shares of the range.
struct Stretch {
    double weakest = 0;
    double strongest = 1;
};

struct ChosenSettings {
    KnobEffect effect = KnobEffect::none;
    Stretch stretch;
    stats::CurvePair fall;  ///< The surest case of more being weaker: `a` is the lower setting.

    // Shares that the bot can be given. A knob with no effect has no levels.
    std::vector<double> levels;  ///< The weakest first. There may be fewer than were asked for.
    bool is_coarse = false;      ///< Some levels fell on the same setting.
    std::optional<double> match;
};

ChosenSettings choose_settings(const Calibration& calibration, const stats::StrengthCurve& curve);

/// The share that has this strength, or the nearer end of the stretch.
double share_with(const stats::CurveShape& shape, Stretch stretch, double elo);

/// The shares of so many levels, the weakest first.
std::vector<double> level_shares(const Calibration& calibration, const stats::CurveShape& shape,
                                 Stretch stretch, int count);

}  // namespace seabattle::tools
