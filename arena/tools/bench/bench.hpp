// Counts the shots that bots need to sink the same fleets, or that one shooter needs to sink theirs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/intake/line_up.hpp"
#include "arena/tools/bench/result.hpp"
#include "protocol/rules.hpp"

namespace seabattle::tools {

struct BenchRequest {
    games::GamePointer game;
    model::Settings settings;
    bool games_chosen = false;       ///< If not, a file's fleets are played once each.
    std::string fleets = "uniform";  ///< Or sequential, perimeter, or a file.
    std::optional<std::string> seed;
    intake::EntryList entries;
    std::optional<intake::Candidate> other;  ///< With one, `fleets` is not used: it places them.
    bool hides = false;                      ///< Or else the bots place them, and it fires.
    std::optional<fs::path> folder;          ///< To keep the games in.
    std::optional<double> precision;         ///< Stop when half of every 95% interval is at most this.
};

struct Bench {
    std::string seed;
    std::vector<BenchResult> bots;     ///< One or more.
    std::optional<BenchResult> other;  ///< With no shots.
};

/// Throws an InputError unless one side can play these rules alone.
void require_solo_rules(const Rules& rules, std::string_view command, std::string_view cure);

Bench bench_bots(const intake::Context& context, BenchRequest request);

}  // namespace seabattle::tools
