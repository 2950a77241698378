#include "arena/tools/review/summary.hpp"

#include <algorithm>

namespace seabattle::tools {

void ReviewSummary::add_game(std::int64_t id, std::span<const ReviewedShot> shots) {
    struct Sums {
        double shots = 0;
        double waste = 0;
        double impossible = 0;
        double chance = 0;
        double best_chance = 0;
    };
    std::array<Sums, phase_count> by_phase;
    for (const ReviewedShot& shot : shots) {
        if (shot.map) {
            Sums& sums = by_phase[static_cast<int>(shot.phase)];
            sums = {sums.shots + 1, sums.waste + shot.waste(), sums.impossible + (shot.is_impossible ? 1 : 0),
                    sums.chance + shot.chance, sums.best_chance + shot.best_chance};
            candidates.push_back({id, shot});
        }
    }
    ++games;
    std::vector<FoundShot> kept;
    for (int phase = 0; phase < std::ssize(phases); ++phase) {
        const Sums& sums = by_phase[phase];
        phases[phase].shots.add_match(sums.shots, 1);
        phases[phase].waste.add_match(sums.waste, 1);
        phases[phase].impossible.add_match(sums.impossible, 1);
        phases[phase].chance.add_match(sums.chance, sums.shots);
        phases[phase].best_chance.add_match(sums.best_chance, sums.shots);
        std::ranges::move(worst(most_worst_shots, static_cast<Phase>(phase)), std::back_inserter(kept));
    }
    candidates = std::move(kept);
}

std::array<Phase, phase_count> ReviewSummary::phases_to_mend() const {
    std::array order{Phase::searching, Phase::finishing, Phase::endgame, Phase::around_sunk};
    std::ranges::stable_sort(order, std::greater(), [&](Phase phase) { return of(phase).waste.part(); });
    return order;
}

std::vector<FoundShot> ReviewSummary::worst(std::size_t count, std::optional<Phase> phase) const {
    // Less would not show, and may be rounding.
    constexpr double least_loss = 0.001;
    std::vector<FoundShot> found;
    std::ranges::copy_if(candidates, std::back_inserter(found), [&](const FoundShot& one) {
        return phase.value_or(one.shot.phase) == one.shot.phase && one.shot.chance_lost() >= least_loss;
    });
    std::ranges::stable_sort(found, std::greater(),
                             [](const FoundShot& one) { return one.shot.chance_lost(); });
    found.resize(std::min(found.size(), count));
    return found;
}

}  // namespace seabattle::tools
