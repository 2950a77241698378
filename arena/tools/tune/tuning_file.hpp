// The `tune.json` of a results folder: what was asked for, and how far it has got. docs/reference/files.md
// has the format.
#pragma once

#include "arena/tools/parameters/order.hpp"
#include "arena/tools/tune/tuning.hpp"

namespace seabattle::tools {

struct TuningFile {
    Order order;
    Tuning tuning;
    std::vector<model::Entrant> players;  ///< As Players::keep() gave them, if they were kept.
};

/// Nothing if the folder has none. Throws InputError if it is damaged, or of a newer format.
std::optional<TuningFile> read_tuning(const fs::path& folder);

void write_tuning(const fs::path& folder, const TuningFile& file, Readers readers);

}  // namespace seabattle::tools
