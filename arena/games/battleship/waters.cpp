#include "arena/games/battleship/waters.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace seabattle::games {

Waters::Waters(const Rules& rules, int seat)
    : rules_(&rules),
      seat_(seat),
      contents_(rules.cell_count(), water),
      ships_afloat_(rules.ship_count()),
      board_(rules) {}

void Waters::place(Fleet fleet) {
    unhit_.reserve(fleet.ships.size());
    for (const Ship& ship : fleet.ships) {
        for (const Cell cell : ship.cells) {
            contents_[rules_->index(cell)] = static_cast<std::int16_t>(unhit_.size());
        }
        unhit_.push_back(static_cast<int>(ship.cells.size()));
    }
    for (const Cell cell : fleet.mines) {
        contents_[rules_->index(cell)] = mine;
    }
    fleet_ = std::move(fleet);
}

int Waters::cells_afloat() const {
    return std::accumulate(unhit_.begin(), unhit_.end(), 0);
}

void Waters::strike(Cell cell, Event& event) {
    const int index = ship_at(cell);
    if (index < 0) {
        event.result = index == mine ? ShotResult::mine : ShotResult::miss;
        return;
    }
    const Ship& ship = fleet_->ships[index];
    const bool sunk = --unhit_[index] == 0;
    ships_afloat_ -= sunk ? 1 : 0;
    event.result = sunk ? ShotResult::sunk : ShotResult::hit;
    if (sunk || rules_->hit_report != HitReport::cell) {
        event.kind = ship.kind;
    }
    if (sunk && rules_->sunk_report == SunkReport::cells) {
        event.cells = ship.cells;
    }
}

void Waters::land(std::span<const Cell> salvo, std::vector<Event>& events) {
    const auto first = std::ssize(events);
    for (const Cell cell : salvo) {
        fired_at_.insert(cell);
        events.push_back({EventType::shot, 1 - seat_, cell, ShotResult::unknown});
        if (!rules_->blind()) {
            strike(cell, events.back());
        }
    }
    if (rules_->blind()) {
        for (const Cell cell : salvo) {
            if (ship_at(cell) >= 0) {
                strike(cell, events.emplace_back(Event{EventType::damage, 1 - seat_}));
            }
        }
        // In the order of the shots, the damage would show which of them hit.
        std::sort(events.begin() + first + std::ssize(salvo), events.end(),
                  [](const Event& a, const Event& b) {
                      return std::tie(a.kind, a.result, a.cells) < std::tie(b.kind, b.result, b.cells);
                  });
    }
    std::for_each(events.begin() + first, events.end(), [&](const Event& event) { board_.apply(event); });
}

void Waters::give_up(Cell cell, std::vector<Event>& events) {
    const Ship& ship = fleet_->ships[ship_at(cell)];
    unhit_[ship_at(cell)] = 0;
    --ships_afloat_;
    events.push_back({.type = EventType::sacrifice, .by = seat_, .kind = ship.kind, .cells = ship.cells});
    board_.apply(events.back());
}

}  // namespace seabattle::games
