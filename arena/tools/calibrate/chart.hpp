// Draws a calibration's curve with its band, the chosen levels and the other bots.
#pragma once

#include "arena/support/terminal.hpp"
#include "arena/tools/calibrate/result.hpp"

namespace seabattle::tools {

std::string curve_text(const Parameter& knob, const CalibrationResult& result, Style style);
std::string curve_svg(const Parameter& knob, const CalibrationResult& result);

}  // namespace seabattle::tools
