// Who meets whom, and in what order. A pairer is a pure function of the plan, so --jobs changes nothing.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "arena/model/plan.hpp"

namespace seabattle::pairing {

struct ScheduledMatch {
    std::int64_t id = 0;
    std::int64_t first_game = 0;  ///< The id of its first game.
    std::array<int, 2> bots{};
    std::int64_t offset = 0;  ///< How many of the pairing's games come before it.
    int games = 0;
    int stage = 0;  ///< An index in `Plan::stages`, which has its seed.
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
class Pairer {
public:
    virtual ~Pairer() = default;

    virtual std::int64_t match_count() const = 0;

    /// `id` must be below match_count().
    virtual ScheduledMatch match(std::int64_t id) const = 0;

    /// What one folder is to play: all the matches, or a shard's part of them.
    Share share(const std::optional<model::Shard>& shard) const;
};

std::unique_ptr<Pairer> pairer_for(const model::Plan& plan);

}  // namespace seabattle::pairing
