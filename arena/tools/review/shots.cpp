#include "arena/tools/review/shots.hpp"

#include <algorithm>
#include <atomic>

#include "arena/games/battleship/history.hpp"
#include "arena/support/parallel.hpp"
#include "protocol/board.hpp"

namespace seabattle::tools {
namespace {

Phase phase_after(std::span<const Event> heard, const Rules& rules) {
    int afloat = rules.ship_count();
    int open_hits = 0;
    CellSet hit;
    for (const Event& event : heard) {
        if (event.target() != 1) {
            continue;
        }
        if (event.type == EventType::sacrifice) {
            --afloat;
            open_hits -= static_cast<int>(
                std::ranges::count_if(event.cells, [&](Cell cell) { return hit.contains(cell); }));
        } else if (event.result == ShotResult::sunk) {
            --afloat;
            open_hits -= rules.fleet[event.kind].size() - 1;
        } else if (event.result == ShotResult::hit) {
            ++open_hits;
            hit.insert(event.cell);
        }
    }
    return open_hits > 0                                   ? Phase::finishing
           : afloat <= std::max(1, rules.ship_count() / 4) ? Phase::endgame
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

std::vector<ReviewedShot> Reviewer::review(const games::GameRecord& record, std::optional<int> seat) {
    const Rules& rules = game_.rules();
    const games::History history(game_.sampler(), record);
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
                                 phase_after(heard, rules), map});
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
