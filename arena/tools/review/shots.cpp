#include "arena/tools/review/shots.hpp"

#include <algorithm>
#include <atomic>

#include "arena/support/parallel.hpp"
#include "protocol/board.hpp"

namespace seabattle::tools {
namespace {

Phase phase_of(Cell cell, const analysis::Losses& losses, const Rules& rules) {
    const auto is_beside = [&](char wanted) {
        return std::ranges::any_of(std::array<Cell, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}}, [&](Cell step) {
            const Cell next{cell.x + step.x, cell.y + step.y};
            return rules.on_board(next) && losses.marks[rules.index(next)] == wanted;
        });
    };
    if (losses.marks[rules.index(cell)] == mark::too_close ||
        (is_beside(mark::ship) && !is_beside(mark::hit))) {
        return Phase::around_sunk;
    }
    return losses.has_wounded                                                 ? Phase::finishing
           : std::ssize(losses.afloat) <= std::max(1, rules.ship_count() / 4) ? Phase::endgame
                                                                              : Phase::searching;
}

void judge(ReviewedShot& shot, const Cells& salvo, const analysis::Position& position, const Rules& rules) {
    const analysis::HeatMap& map = *shot.map;
    shot.best = shot.cell;
    shot.best_chance = shot.chance = map.chances[rules.index(shot.cell)];
    for (int index = 0; index < rules.cell_count(); ++index) {
        if (map.marks[index] == mark::open && map.chances[index] > shot.best_chance &&
            std::ranges::count(salvo, rules.cell(index)) == 0) {
            shot.best = rules.cell(index);
            shot.best_chance = map.chances[index];
        }
    }
    shot.is_impossible =
        shot.chance == 0 && shot.best_chance > 0 && (map.exact || !position.has_room_at(shot.cell));
}

std::shared_ptr<const analysis::HeatMap> full_map_of(const analysis::Position& position) {
    try {
        return std::make_shared<analysis::HeatMap>(position.heat_map());
    } catch (const std::runtime_error&) {
        return nullptr;
    }
}

}  // namespace

std::vector<ReviewedShot> Reviewer::review(const games::History& history, std::optional<int> seat) {
    const Rules& rules = game_.rules();
    std::vector<const games::PlayedMove*> salvos;
    for (const games::PlayedMove& move : history.moves) {
        if (!move.is_sacrifice && seat.value_or(move.by) == move.by) {
            salvos.push_back(&move);
        }
    }
    std::vector<std::vector<ReviewedShot>> by_salvo(salvos.size());
    std::atomic<std::size_t> next{0};
    in_parallel(std::min(threads_, static_cast<int>(salvos.size())), [&] {
        analysis::Position position(rules);
        for (std::size_t index = next++; index < salvos.size(); index = next++) {
            const games::PlayedMove& salvo = *salvos[index];
            const std::vector<Event> heard = history.heard_by(salvo.by, salvo.events_before);
            position.clear();
            position.hear(heard);
            const auto map = map_of(position, std::ranges::count(heard, 1, &Event::target) == 0);
            for (std::size_t at = 0; at < salvo.cells.size(); ++at) {
                ReviewedShot& shot = by_salvo[index].emplace_back(
                    ReviewedShot{salvo.number, salvo.by, salvo.cells[at], salvo.results[at],
                                 phase_of(salvo.cells[at], position.losses(), rules), map});
                if (shot.result == ShotResult::sunk) {
                    const std::vector<Ship>& ships = history.fleets[1 - shot.by]->ships;
                    const auto holds_it = [&](const Ship& ship) {
                        return std::ranges::count(ship.cells, shot.cell) > 0;
                    };
                    shot.sunk_ship = rules.fleet[std::ranges::find_if(ships, holds_it)->kind].name;
                }
                if (map) {
                    judge(shot, salvo.cells, position, rules);
                }
            }
        }
    });
    std::vector<ReviewedShot> shots;
    for (const std::vector<ReviewedShot>& salvo : by_salvo) {
        shots.insert(shots.end(), salvo.begin(), salvo.end());
    }
    return shots;
}

std::shared_ptr<const analysis::HeatMap> Reviewer::map_of(const analysis::Position& position, bool is_empty) {
    // Every game has it twice, so it is worth counting in full.
    if (is_empty) {
        std::call_once(empty_board_once_, [&] { empty_board_ = full_map_of(position); });
        return empty_board_;
    }
    std::optional<analysis::HeatMap> map = thorough_ ? std::nullopt : position.quick_heat_map();
    return map ? std::make_shared<analysis::HeatMap>(*std::move(map)) : full_map_of(position);
}

}  // namespace seabattle::tools
