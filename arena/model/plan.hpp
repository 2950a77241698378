// Everything about a tournament but its matches: the settings, the bots and the schedule.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "arena/model/entrant.hpp"

namespace seabattle::model {

/// A match is held in memory until it is committed.
inline constexpr int max_match_length = 100'000;

/// For each pairing.
inline constexpr std::int64_t max_games = 1'000'000'000;

struct ExcludedBot {
    std::string name;
    std::string cause;  ///< As its author is told it.
    bool submitted = false;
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

/// How bots are paired. All but a round robin store each round before it is played.
enum class System { round_robin, swiss, knockout, groups, ladder, grades };

inline constexpr std::array<std::string_view, 6> system_names{"round-robin", "swiss",  "knockout",
                                                              "groups",      "ladder", "grades"};

inline std::string_view system_name(System system) {
    return system_names[static_cast<std::size_t>(system)];
}

struct Settings {
    std::string rules_name;
    std::string rules_json;
    std::int64_t games = 200;  ///< For each pairing; on a ladder, the most that a bot asks for.
    int match_length = 20;
    int move_ms = 1'000;  ///< 0 turns this clock and the next off.
    int startup_ms = 10'000;
    int memory_mb = 1'024;

    /// Where the organiser did not choose one of those two limits, an author's own folder may ask for more.
    bool startup_chosen = false;
    bool memory_chosen = false;

    std::optional<int> game_ms;
    bool strict_cpu = false;
    bool transcript = false;

    /// The most lanes for one process, or 0 for none. By default the arena chooses, and gives a confined bot
    /// none.
    std::optional<int> lanes;

    std::string sandbox = "submitted";
    std::vector<std::string> allow_read;
    std::optional<int> gauntlet;  ///< An index in `Plan::bots`, as is `anchor`.
    std::optional<int> anchor;
    std::optional<Shard> shard;
    std::optional<Comparison> comparison;
    std::optional<CurvePrecision> curve_precision;

    System system = System::round_robin;
    std::optional<int> rounds;  ///< Of a Swiss tournament.
    std::optional<int> groups;
    std::optional<int> advance;       ///< From each group.
    std::optional<double> precision;  ///< Of a ladder: half of an interval, in Elo.
    std::optional<int> levels;        ///< For grades: how many of the last bots are the levels to beat.
};

/// A block of a round robin: games [games_from, games_to) of each pairing whose later bot is in
/// [bots_from, bots_to). Extending a tournament appends stages, so no id ever changes. Any other system has
/// one stage, for its seed.
struct Stage {
    std::string seed;
    int bots_from = 0;
    int bots_to = 0;
    std::int64_t games_from = 0;
    std::int64_t games_to = 0;

    friend bool operator==(const Stage&, const Stage&) = default;
};

/// In the place of a bot: the other side of a bye, or the winner of a tie that has none.
inline constexpr int nobody = -1;

/// Games that two bots are to play in a round. A bye has none.
struct Pairing {
    std::array<int, 2> bots{nobody, nobody};
    std::int64_t games = 0;

    /// Who had left when the round ended without these games. They are then never played.
    std::array<bool, 2> left{};
};

/// Two bots may have several meetings in one, as when a tie goes to extra games.
using Round = std::vector<Pairing>;

struct Plan {
    std::string arena_version;
    int seed_scheme = 1;
    bool random_seed = true;
    bool complete = false;  ///< No match is left to play. Until then the seeds stay secret.
    Settings settings;
    std::vector<Entrant> bots;
    std::vector<ExcludedBot> excluded;
    std::vector<Stage> stages;
    std::vector<Round> rounds;

    /// Matches that a complete round robin would still play if every bot came back.
    std::int64_t postponed = 0;

    /// The games that a ladder may still schedule before anything new enters.
    std::int64_t allowance = 0;

    bool is_ladder() const { return settings.system == System::ladder; }

    /// What a bot's seeds and logs go by, which must not change when it retires.
    std::string lasting_name(int bot) const {
        return bots[bot].origin == Origin::person ? ""
               : is_ladder()                      ? bots[bot].name_with_version()
                                                  : bots[bot].name;
    }

    /// Whether these are the saved games of `play`.
    bool has_person() const { return bots.front().origin == Origin::person; }

    bool is_void(std::array<int, 2> pair) const {
        return std::ranges::any_of(pair, [&](int bot) { return bot != nobody && bots[bot].voided; });
    }

    /// Whether it has entrants, or may get them. They must not see each other's fleets, logs or faults, or
    /// the seed, and may have accounts on the machine.
    bool is_private() const {
        return is_ladder() || std::ranges::count(bots, Origin::submitted, &Entrant::origin) > 0 ||
               std::ranges::any_of(excluded, &ExcludedBot::submitted);
    }
};

}  // namespace seabattle::model
