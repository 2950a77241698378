// The `calibration.json` of a results folder. docs/reference/files.md has the format.
#pragma once

#include "arena/tools/calibrate/calibration.hpp"
#include "arena/tools/parameters/order.hpp"

namespace seabattle::tools {

struct CalibrationFile {
    Order order;
    Calibration calibration;
    std::vector<model::Entrant> players;  ///< As Players::keep() gave them, if they were kept.
};

/// Nothing if the folder has none. Throws InputError if it is damaged, or of a newer format.
std::optional<CalibrationFile> read_calibration(const fs::path& folder);

void write_calibration(const fs::path& folder, const CalibrationFile& file, Readers readers);

}  // namespace seabattle::tools
