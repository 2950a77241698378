// bot.json: how a bot's folder is built and run.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "arena/support/files.hpp"
#include "protocol/document.hpp"

namespace seabattle::store {

inline constexpr int manifest_format = 1;
inline constexpr int most_milliseconds = 86'400'000;
inline constexpr int most_megabytes = 100'000'000;

struct Manifest {
    std::vector<std::string> run;
    std::vector<std::string> build;
    std::map<std::string, std::string> env;
    std::optional<int> startup_ms;
    std::optional<int> memory_mb;

    friend bool operator==(const Manifest&, const Manifest&) = default;
};

/// The fields that a bot.json and a config file's bot share.
std::vector<std::string_view> manifest_fields();

/// Each throws InputError. `run` may be left empty.
Manifest manifest_from(const Fields& fields);
/// Errors call it `shown`, or else by its path.
Manifest read_manifest(const fs::path& file, const std::string& shown = "");

Json manifest_json(const Manifest& manifest);

/// As a person would write it in a bot.json, on one line.
std::string manifest_text(const Manifest& manifest);

}  // namespace seabattle::store
