// A calibration's result for a terminal, as a page and as JSON.
#pragma once

#include "arena/support/terminal.hpp"
#include "arena/tools/calibrate/result.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle::tools {

struct CalibrationOutput {
    const Calibration& calibration;
    CalibrationResult result = result_of(calibration);

    std::string text(Style style) const;
    std::string page() const;
    Json json() const;
};

}  // namespace seabattle::tools
