// The fleets that every bot of a bench fires at: drawn from its seed, or read from a file.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "protocol/fleet_sampler.hpp"

namespace seabattle::tools {

struct BenchFleets {
    std::function<Fleet(std::int64_t number)> fleet;
    std::optional<std::int64_t> count;  ///< Of a file's fleets, which come round again if more are asked for.
    bool are_uniform = false;
};

/// Whether `given` is a way to draw fleets or a file of them, and so no bot.
bool names_fleets(const std::string& given);

/// `given` is uniform, sequential, perimeter or a file. `sampler` must outlive the result. Throws InputError.
BenchFleets bench_fleets(const std::string& given, const FleetSampler& sampler, const std::string& seed);

}  // namespace seabattle::tools
