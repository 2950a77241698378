// Who meets whom, and in what order. A schedule is a pure function of the plan, so --jobs changes nothing.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "arena/model/plan.hpp"

namespace seabattle::matches {

struct ScheduledMatch {
    std::int64_t id = 0;
    std::int64_t first_game = 0;  ///< The id of its first game.
    std::array<int, 2> bots{};
    std::int64_t offset = 0;  ///< How many of the pairing's games come before it.
    int games = 0;
    int stage = 0;                       ///< An index in `Plan::stages`, which has its seed.
    bool called_off = false;             ///< Its round ended without it.
    std::optional<std::int64_t> sequel;  ///< The id of the same bots' next match in its stage or pairing.
    std::optional<int> seeded_as;        ///< The bot whose chance seat 0 has in the place of its own.

    /// Whether it is to be played, as things stand.
    bool is_due(const model::Plan& plan) const {
        return !called_off && plan.counts(id) && plan.bots[bots[0]].plays() && plan.bots[bots[1]].plays();
    }
};

/// The match ids [from, to), and how many games they hold.
struct Share {
    std::int64_t from = 0;
    std::int64_t to = 0;
    std::int64_t games = 0;

    /// How many of its matches are not among `ids`, which rise.
    std::int64_t missing_from(std::span<const std::int64_t> ids) const;
};

/// Matches are numbered from 0, and their games follow on without a gap.
class Schedule {
public:
    virtual ~Schedule() = default;

    virtual std::int64_t match_count() const = 0;

    /// `id` must be below match_count().
    virtual ScheduledMatch match(std::int64_t id) const = 0;

    /// What one folder is to play: all the matches, or a shard's part of them.
    Share share(const std::optional<model::Shard>& shard) const;

    /// The matches of a share that are due and not among `ids`, which rise.
    struct Remainder {
        std::int64_t matches = 0;
        std::int64_t games_not_due = 0;  ///< Of the other matches that are not among `ids`.
    };
    Remainder remainder(const model::Plan& plan, const Share& share, std::span<const std::int64_t> ids) const;
};

}  // namespace seabattle::matches
