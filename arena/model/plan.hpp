// Everything about a tournament but its matches: the settings, the bots and the stages of the schedule.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "arena/model/entrant.hpp"

namespace seabattle::model {

/// A match is held in memory until it is committed.
inline constexpr int max_match_length = 100'000;

/// For each pairing.
inline constexpr std::int64_t max_games = 1'000'000'000;

struct ExcludedBot {
    std::string name;
    std::string cause;
};

struct Shard {
    int index = 0;
    int count = 1;

    friend bool operator==(const Shard&, const Shard&) = default;
};

/// Makes a tournament of two bots a comparison, which may stop early.
struct Comparison {
    double elo0 = 0;
    double elo1 = 10;
    double alpha = 0.05;
    double beta = 0.05;
    std::optional<double> precision;  ///< In Elo; replaces the SPRT.
    bool require = false;
    std::optional<std::int64_t> max_forfeits;  ///< For each bot.

    /// The part of each error rate that is staked on a large difference.
    double bold_share = 0.02;
};

/// Ends a tournament early once every mean of the game's side curves is known well enough.
struct CurvePrecision {
    double half_width = 0;
    double confidence = 0.95;
};

struct Settings {
    std::string rules_name;
    std::string rules_json;
    std::int64_t games = 200;  ///< For each pairing.
    int match_length = 20;
    int move_ms = 1'000;
    int startup_ms = 10'000;
    int memory_mb = 1'024;

    /// Where the organiser did not choose one of those two limits, an author's own folder may ask for more.
    bool startup_chosen = false;
    bool memory_chosen = false;

    std::optional<int> game_ms;
    bool strict_cpu = false;
    bool transcript = false;
    std::string sandbox = "submitted";
    std::vector<std::string> allow_read;
    std::optional<int> gauntlet;  ///< An index in `Plan::bots`, as is `anchor`.
    std::optional<int> anchor;
    std::optional<Shard> shard;
    std::optional<Comparison> comparison;
    std::optional<CurvePrecision> curve_precision;
};

/// A block of the schedule: games [games_from, games_to) of each pairing whose later bot is in
/// [bots_from, bots_to). Extending a tournament appends stages, so no id ever changes.
struct Stage {
    std::string seed;
    int bots_from = 0;
    int bots_to = 0;
    std::int64_t games_from = 0;
    std::int64_t games_to = 0;

    friend bool operator==(const Stage&, const Stage&) = default;
};

struct Plan {
    std::string arena_version;
    int seed_scheme = 1;
    bool random_seed = true;
    bool complete = false;  ///< No match is left to play. Until then the seeds stay secret.
    Settings settings;
    std::vector<Entrant> bots;
    std::vector<ExcludedBot> excluded;
    std::vector<Stage> stages;

    /// Its entrants may have accounts on the machine, and must not read each other's logs, or the seed.
    bool is_private() const { return std::ranges::count(bots, Origin::submitted, &Entrant::origin) > 0; }
};

}  // namespace seabattle::model
