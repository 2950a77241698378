// What a tournament folder holds.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "arena/games/game.hpp"
#include "arena/host/launch.hpp"
#include "arena/store/usage.hpp"

namespace seabattle::store {

/// A match is held in memory until it is committed.
inline constexpr int max_match_length = 100'000;

/// Stored by number: add at the end only.
enum class Origin { level, submitted, outside };

struct Entrant {
    std::string name;  ///< Untrusted.
    Origin origin = Origin::outside;
    host::Launch launch;
    std::optional<int> version;  ///< Of a submitted bot.
    std::string hash;
    std::map<std::string, std::string> files;  ///< The hash of each file that must not change, by path.
};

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

/// Everything about a tournament but its matches.
struct Plan {
    std::string arena_version;
    int seed_scheme = 1;
    bool random_seed = true;
    bool complete = false;  ///< No match is left to play. Until then the seeds stay secret.
    Settings settings;
    std::vector<Entrant> bots;
    std::vector<ExcludedBot> excluded;
    std::vector<Stage> stages;
};

struct MatchRecord {
    std::int64_t id = 0;
    std::int64_t first_game = 0;  ///< The id of games[0]; the others follow on.
    std::array<int, 2> bots{};    ///< By seat, as indexes in `Plan::bots`.
    std::vector<games::GameRecord> games;
    std::array<Usage, 2> usage;
};

/// The `settings` of leaderboard.json.
Json settings_json(const Plan& plan);

}  // namespace seabattle::store
