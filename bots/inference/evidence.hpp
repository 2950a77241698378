// What is known of the enemy fleet, in one form for every rule set.
//
// A miss rules berths out. A report of damage becomes a clue, which demands a number of hits; a berth
// supplies some of them. A fleet fits the evidence exactly when its ships lie on live berths, leave each
// other room, and together supply each clue's demand.
#pragma once

#include <span>
#include <vector>

#include "bots/inference/berth_index.hpp"
#include "protocol/event.hpp"

namespace seabattle::inference {

class Evidence {
public:
    /// `berth_index` must outlive the evidence.
    explicit Evidence(const BerthIndex& berth_index);

    /// Goes back to the empty board.
    void reset();

    /// Takes events in order, of which those by seat 1 are the enemy's. A blind salvo must come whole, with
    /// its damage; where `shots` is `afloat`, two of them need an event between them, or a call each.
    void hear(std::span<const Event> events);

    const BerthIndex& berth_index() const { return *berth_index_; }
    const Rules& rules() const { return berth_index_->rules(); }

    /// The berths that a ship not yet located may have, in rising order.
    std::span<const int> live(int kind) const { return live_[kind]; }
    std::size_t live_count() const;
    bool is_live(int berth) const { return is_live_[berth] != 0; }

    /// Ships not yet located. A sunk ship is among them while its cells are in doubt.
    int unlocated(int kind) const { return unlocated_[kind]; }
    int afloat(int kind) const { return afloat_[kind]; }

    /// The berths of the ships that are located. They are all sunk, and the demands leave them out.
    std::span<const int> located() const { return located_; }

    /// The clues that a berth supplies, in rising order, each once for every hit that it supplies.
    std::span<const int> clues(int berth) const { return clues_[berth]; }

    /// Hits still to be explained, by clue.
    std::span<const int> demands() const { return demands_; }
    bool has_open_clue() const;

    /// The cell that a clue is about, or -1 in a blind salvo.
    int clue_cell(int clue) const { return clue_cells_[clue]; }

    /// Whether the cell was fired at, or belongs to a ship that was given up.
    bool spent(int cell) const { return spent_[cell] != 0; }

    /// How many of a live berth's cells were fired at.
    int struck(int berth) const { return struck_[berth]; }

    /// True if the events plainly contradict each other. False does not prove that a fleet fits.
    bool contradicted() const { return contradicted_; }

private:
    void hear_shot(const Event& shot);
    void hear_blind_salvo(std::span<const Event> shots, std::span<const Event> damage);
    void hear_loss(const Event& event);
    int add_clue(int demand, int cell);
    void rule_out_covering(int cell);
    void locate(int berth);
    bool narrow_sinking(int clue);
    void sweep();

    const BerthIndex* berth_index_;
    std::vector<std::vector<int>> live_;
    std::vector<std::vector<int>> clues_;
    std::vector<std::uint8_t> is_live_;
    std::vector<std::uint8_t> spent_;
    std::vector<int> struck_;
    std::vector<int> unlocated_;
    std::vector<int> afloat_;
    std::vector<int> located_;
    std::vector<int> demands_;
    std::vector<int> clue_cells_;
    std::vector<int> sinkings_;  ///< The clues that stand for a ship going down.
    bool contradicted_ = false;
};

/// Whether a berth's clues, as Evidence::clues gives them, stay within these demands.
inline bool within_demands(std::span<const int> clues, std::span<const int> demands) {
    int repeats = 0;
    for (std::size_t at = 0; at < clues.size(); ++at) {
        repeats = at > 0 && clues[at] == clues[at - 1] ? repeats + 1 : 1;
        if (repeats > demands[clues[at]]) {
            return false;
        }
    }
    return true;
}

/// How many events at the front of `events` are one report: a blind salvo with its damage, or else one event.
std::size_t report_length(const Rules& rules, std::span<const Event> events);

}  // namespace seabattle::inference
