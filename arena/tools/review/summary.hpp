// What the reviewed shots of one bot's games add up to.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "arena/stats/mean.hpp"
#include "arena/tools/review/shots.hpp"

namespace seabattle::tools {

struct PhaseSummary {
    stats::Mean shots;  ///< A game, as are the next two.
    stats::Mean waste;
    stats::Mean impossible;
    stats::Mean chance;  ///< A shot, as is the next.
    stats::Mean best_chance;
};

struct FoundShot {
    std::int64_t game = 0;
    ReviewedShot shot;
};

struct ReviewSummary {
    /// Each game counts as a match of its own, as a sample seldom takes two from one.
    void add_game(std::int64_t id, std::span<const ReviewedShot> shots);

    /// From the most waste to the least.
    std::array<Phase, phase_count> phases_to_mend() const;

    /// The shots that gave up the most chance, of one phase or of all. Shots that gave up none are left out.
    std::vector<FoundShot> worst(std::size_t count, std::optional<Phase> phase = std::nullopt) const;

    const PhaseSummary& of(Phase phase) const { return phases[static_cast<int>(phase)]; }

    std::int64_t games = 0;
    std::array<PhaseSummary, phase_count> phases;
    std::vector<FoundShot> candidates;  ///< For worst().
};

inline constexpr std::size_t most_worst_shots = 100;

}  // namespace seabattle::tools
