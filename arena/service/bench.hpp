// Counts the shots that bots need to sink the same fleets, with no opponent.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/model/bench_result.hpp"
#include "arena/service/line_up.hpp"

namespace seabattle::service {

struct BenchRequest {
    games::GamePointer game;
    model::Settings settings;
    bool games_chosen = false;       ///< If not, a file's fleets are played once each.
    std::string fleets = "uniform";  ///< Or sequential, perimeter, or a file.
    std::optional<std::string> seed;
    Field field;
};

struct Bench {
    std::string seed;
    std::vector<model::BenchResult> bots;  ///< One or more.
};

Bench bench_bots(const Context& context, BenchRequest request);

}  // namespace seabattle::service
