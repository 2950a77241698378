// What a calibration has found, with the intervals, in the knob's own values.
#pragma once

#include "arena/stats/mean.hpp"
#include "arena/tools/calibrate/settings.hpp"

namespace seabattle::tools {

struct Estimate {
    double value = 0;
    stats::Interval interval;
};

/// A point of the curve, a level, or the equal of another bot.
struct FoundSetting {
    std::string name;  ///< Of that bot.
    Estimate value;
    Estimate elo;  ///< Above the lowest setting. For another bot it is its own, which may be out of reach.
    stats::Mean score;  ///< In the test: over the level below, or against that bot.
};

struct CalibrationResult {
    KnobEffect effect = KnobEffect::none;
    std::vector<FoundSetting> curve;
    std::vector<FoundSetting> levels;
    std::optional<FoundSetting> match;
    std::vector<FoundSetting> built_in;
    std::vector<std::string> findings;  ///< Printable sentences.
};

CalibrationResult result_of(const Calibration& calibration);

}  // namespace seabattle::tools
