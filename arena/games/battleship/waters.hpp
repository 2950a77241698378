// The one place that turns a hidden fleet into what the players are told.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "protocol/board.hpp"
#include "protocol/fleet.hpp"

namespace seabattle::games {

/// One side's hidden fleet and its damage. This is where the rules decide what an event may tell.
class Waters {
public:
    Waters(const Rules& rules, int seat);

    void place(Fleet fleet);

    /// Lands a legal salvo from the other seat, and appends what both players are told.
    void land(std::span<const Cell> salvo, std::vector<Event>& events);

    /// Gives up the ship at `cell`, which must be afloat.
    void give_up(Cell cell, std::vector<Event>& events);

    const std::optional<Fleet>& fleet() const { return fleet_; }
    const Board& board() const { return board_; }
    int ships_afloat() const { return ships_afloat_; }
    int cells_afloat() const;
    bool is_afloat(int ship) const { return unhit_[ship] > 0; }
    bool was_fired_at(Cell cell) const { return fired_at_.contains(cell); }
    bool has_mine(Cell cell) const { return contents_[rules_->index(cell)] == mine; }

    /// An index in fleet()->ships, or a negative number.
    int ship_at(Cell cell) const { return contents_[rules_->index(cell)]; }

private:
    static constexpr std::int16_t water = -1;
    static constexpr std::int16_t mine = -2;

    void strike(Cell cell, Event& event);

    const Rules* rules_;
    int seat_;
    std::optional<Fleet> fleet_;
    std::vector<std::int16_t> contents_;
    std::vector<int> unhit_;
    int ships_afloat_;
    CellSet fired_at_;
    Board board_;
};

}  // namespace seabattle::games
