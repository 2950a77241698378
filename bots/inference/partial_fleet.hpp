// Lists the fleets that fit the evidence, by backtracking.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "bots/inference/evidence.hpp"

namespace seabattle::inference {

/// The unlocated ships, put on the board one at a time and taken back in reverse order.
class PartialFleet {
public:
    explicit PartialFleet(const Evidence& evidence);

    const Evidence& evidence() const { return evidence_; }
    std::span<const int> berths() const { return berths_; }
    int left(int kind) const { return left_[kind]; }
    int demand(int clue) const { return demands_[clue]; }

    /// The clue still to be met that had the fewest suppliers, or -1.
    int open_clue() const;
    std::span<const int> suppliers(int clue) const { return suppliers_[clue]; }

    /// The largest kind that has a ship left, or -1.
    int open_kind() const;

    /// Whether a ship that is left can take this live berth.
    bool fits(int berth) const {
        const BerthIndex& berth_index = evidence_.berth_index();
        return left_[berth_index.kind(berth)] > 0 && within_demands(evidence_.clues(berth), demands_) &&
               berth_index.berths().fits(berth_index.place(berth), blocked_.back());
    }

    void push(int berth);
    void pop();

private:
    const Evidence& evidence_;
    std::vector<std::vector<int>> suppliers_;
    std::vector<int> clue_order_;
    std::vector<int> demands_;
    std::vector<int> left_;
    std::vector<int> berths_;
    std::vector<CellSet> blocked_;
};

/// Calls `visit` once for each set of ships that meets every clue, until it returns false or `work`, counted
/// in berths tried, runs out. Returns whether all were visited.
bool for_each_explanation(const Evidence& evidence, long& work,
                          const std::function<bool(PartialFleet&)>& visit);

/// The same for each way to put all the unlocated ships on the board.
bool for_each_fleet(const Evidence& evidence, long& work,
                    const std::function<bool(std::span<const int>)>& visit);

}  // namespace seabattle::inference
