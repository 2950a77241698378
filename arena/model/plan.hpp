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

    friend bool operator==(const ExcludedBot&, const ExcludedBot&) = default;
};

struct Shard {
    int index = 0;
    int count = 1;

    friend bool operator==(const Shard&, const Shard&) = default;
};

struct Settings {
    std::string rules_name;
    std::string rules_json;
    std::int64_t games = 200;  ///< For each pairing, unless the format says otherwise.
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
    std::optional<int> anchor;  ///< An index in `Plan::bots`.
    std::optional<Shard> shard;
    std::string format;               ///< The name of a contest::Format.
    std::string options_json = "{}";  ///< That format's own.

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// A block of games with one seed: games [games_from, games_to) of each pairing whose later bot is in
/// [bots_from, bots_to). Extending a tournament appends stages, so no id ever changes. A format that stores
/// its rounds has one stage, for its seed.
struct Stage {
    std::string seed;
    int bots_from = 0;
    int bots_to = 0;
    std::int64_t games_from = 0;
    std::int64_t games_to = 0;

    friend bool operator==(const Stage&, const Stage&) = default;
};

/// In the place of a bot: the other side of a bye, or the winner of a pairing that has none.
inline constexpr int nobody = -1;

/// Games that two bots are to play in a round. A bye has none.
struct Pairing {
    std::array<int, 2> bots{nobody, nobody};
    std::int64_t games = 0;

    /// Who had left when the round ended without these games. They are then never played.
    std::array<bool, 2> left{};

    friend bool operator==(const Pairing&, const Pairing&) = default;
};

/// Two bots may be paired more than once in it, as when a draw goes to extra games.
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

    /// Matches that a complete tournament would still play if every bot came back.
    std::int64_t postponed = 0;

    /// Bots may enter at any time, and a new version retires the one before.
    bool open_entry = false;
    std::vector<std::string> barred;  ///< Names that were withdrawn before any bot of theirs had entered.

    /// Set once entry has closed. Entrants chose their versions by the matches before this one, so those are
    /// neither counted nor played any more.
    std::optional<std::int64_t> closed_at_match;

    std::string state_json = "{}";  ///< What its format keeps beside the rounds.

    friend bool operator==(const Plan&, const Plan&) = default;

    bool counts(std::int64_t match) const { return match >= closed_at_match.value_or(0); }

    /// Whether no version of that name may enter.
    bool keeps_out(const std::string& name) const {
        return std::ranges::count(barred, name) > 0 || std::ranges::any_of(bots, [&](const Entrant& bot) {
                   return bot.withdrawn && !bot.retired && bot.name == name;
               });
    }

    /// What a bot's seeds and logs go by, which must not change when it retires or is renamed.
    std::string lasting_name(int bot) const {
        return bots[bot].origin == Origin::person ? ""
               : !bots[bot].entered_as.empty()    ? bots[bot].entered_as
               : open_entry                       ? bots[bot].name_with_version()
                                                  : bots[bot].name;
    }

    /// Whether these are the games of a person against a bot.
    bool has_person() const { return bots.front().origin == Origin::person; }

    bool has_nicknames() const {
        return std::ranges::any_of(bots, [](const Entrant& bot) { return !bot.nickname.empty(); });
    }

    bool is_void(std::array<int, 2> pair) const {
        return std::ranges::any_of(pair, [&](int bot) { return bot != nobody && bots[bot].voided; });
    }

    /// Whether it has entrants, or may get them. They must not see each other's fleets, logs or faults, or
    /// the seed, and may have accounts on the machine.
    bool is_private() const {
        return open_entry || std::ranges::count(bots, Origin::submitted, &Entrant::origin) > 0 ||
               std::ranges::any_of(excluded, &ExcludedBot::submitted);
    }
};

}  // namespace seabattle::model
