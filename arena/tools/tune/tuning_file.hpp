// The `tune.json` of a results folder: what was asked for, and how far it has got. docs/reference/files.md
// has the format.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "arena/support/files.hpp"
#include "arena/tools/tune/tuning.hpp"

namespace seabattle::tools {

/// The request as it was typed, so that it can be repeated or held against another.
struct TuningOrder {
    std::string working_folder;
    std::string bot;
    std::map<std::string, std::vector<std::string>> options;  ///< Those that decide the games.
};

struct TuningFile {
    TuningOrder order;
    Tuning tuning;
};

/// Nothing if the folder has none. Throws InputError if it is damaged, or of a newer format.
std::optional<TuningFile> read_tuning(const fs::path& folder);

void write_tuning(const fs::path& folder, const TuningFile& file, Readers readers);

}  // namespace seabattle::tools
