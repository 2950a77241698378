#include <fmt/format.h>

#include <algorithm>

#include "arena/games/battleship/chase.hpp"
#include "arena/games/battleship/game.hpp"
#include "arena/games/battleship/referee.hpp"

namespace seabattle::games {
namespace {

// In the order of make_metrics.
enum BattleshipMetric { accuracy, ships_afloat, placement, early_shots, hits_taken };

int early_shot_count(const Rules& rules) {
    return std::max(1, rules.cell_count() / 5);
}

/// One seat's shots, and what they did to the other.
struct Gunnery {
    std::vector<int> cells;
    int hits = 0;
    std::vector<int> enemy_afloat;  ///< After each number of shots.
};

std::array<Gunnery, 2> follow_shots(const BattleshipReferee& referee) {
    const Rules& rules = referee.rules();
    std::array<Gunnery, 2> sides;
    for (Gunnery& side : sides) {
        side.cells.reserve(rules.cell_count());
        side.enemy_afloat.reserve(rules.cell_count() + 1);
        side.enemy_afloat.push_back(rules.ship_count());
    }
    for (const Event& event : referee.events()) {
        Gunnery& side = sides[1 - event.target()];
        if (event.type == EventType::shot) {
            side.cells.push_back(rules.index(event.cell));
            side.enemy_afloat.push_back(side.enemy_afloat.back());
        }
        side.hits += event.result == ShotResult::hit || event.result == ShotResult::sunk ? 1 : 0;
        side.enemy_afloat.back() -=
            event.result == ShotResult::sunk || event.type == EventType::sacrifice ? 1 : 0;
    }
    return sides;
}

std::vector<int> occupied_cells(const Rules& rules, const Fleet& fleet) {
    std::vector<int> cells;
    cells.reserve(rules.ship_cell_count());
    for (const Ship& ship : fleet.ships) {
        for (const Cell cell : ship.cells) {
            cells.push_back(rules.index(cell));
        }
    }
    return cells;
}

}  // namespace

std::vector<Metric> BattleshipGame::make_metrics(const Rules& rules) {
    return {
        {.key = "accuracy",
         .label = "Accuracy",
         .help = "The share of its shots that hit a ship.",
         .kind = MetricKind::share,
         .better = Better::higher},
        {"ships_afloat", "Ships afloat",
         "Its own ships afloat after each enemy shot; a game that has ended keeps its last count.",
         MetricKind::curve, Subject::bot, "enemy shots"},
        {"placement", "Where it places", "How often each cell holds one of its ships.", MetricKind::map,
         Subject::bot, "", rules.width, rules.height},
        {"early_shots", "Where it fires early",
         fmt::format("How often each cell is among its first {} shots.", early_shot_count(rules)),
         MetricKind::map, Subject::bot, "", rules.width, rules.height},
        {.key = "hits_taken",
         .label = "Hits taken",
         .help = "The share of enemy shots that hit its ships: low if it hides them well.",
         .kind = MetricKind::share,
         .better = Better::lower},
    };
}

void BattleshipGame::measure(const GameRecord& record, Observer& observer) const {
    BattleshipReferee referee(sampler_, {.first = record.first});
    referee.play_record(record.moves);
    const std::array<Gunnery, 2> sides = follow_shots(referee);
    for (const int seat : {0, 1}) {
        const Gunnery& side = sides[seat];
        const auto shots = static_cast<double>(side.cells.size());
        if (const std::optional<Fleet>& fleet = referee.waters(seat).fleet()) {
            observer.cells(placement, seat, occupied_cells(rules(), *fleet));
        }
        if (!side.cells.empty()) {
            observer.share(accuracy, seat, side.hits, shots);
            observer.share(hits_taken, 1 - seat, side.hits, shots);
            observer.cells(early_shots, seat,
                           std::span(side.cells)
                               .first(std::min<std::size_t>(side.cells.size(), early_shot_count(rules()))));
        }
        if (!side.cells.empty() && has_own_chase(rules())) {
            observer.chase(seat, {side.hits, rules().ship_cell_count(), rules().cell_count(),
                                  waypoints(rules(), *referee.waters(1 - seat).fleet(), side.cells)});
        }
        if (record.outcome.reason == Reason::fleet_sunk) {
            observer.curve(ships_afloat, 1 - seat, side.enemy_afloat);
        }
    }
    if (record.outcome.reason == Reason::fleet_sunk) {
        const int cells_left = referee.waters(0).cells_afloat() + referee.waters(1).cells_afloat();
        observer.margin(static_cast<double>(cells_left) / rules().ship_cell_count());
    }
}

}  // namespace seabattle::games
