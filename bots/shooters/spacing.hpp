// Learns how close together an opponent puts its ships.
#pragma once

#include <array>
#include <span>

#include "bots/inference/evidence.hpp"

namespace seabattle::bots {

/// Whether an opponent packs its ships or spaces them: how often two lie as close as the rules allow, against
/// how often they do by chance.
class Spacing {
public:
    /// `berth_index` must outlive it.
    explicit Spacing(const inference::BerthIndex& berth_index);

    void learn(const Fleet& fleet);
    bool is_learned() const { return factor_ != 1; }

    /// Scales the weights of the berths that lie close to a known part of another ship.
    void weigh(const inference::Evidence& evidence, std::span<double> prior) const;

private:
    static constexpr std::array<double, 6> factors{1, 0.03, 0.3, 0.65, 1.5, 3};

    bool are_close(Cell a, Cell b) const;
    int close_pairs(const Fleet& fleet) const;

    const inference::BerthIndex* berth_index_;
    double pairs_by_chance_ = 0;
    std::array<double, factors.size()> log_odds_{0, -4, -4, -4, -4, -4};
    double factor_ = 1;
};

}  // namespace seabattle::bots
