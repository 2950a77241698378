#include "arena/analysis/position.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/games/battleship/drawing.hpp"
#include "bots/inference/estimator.hpp"
#include "bots/inference/partial_fleet.hpp"
#include "bots/inference/posterior.hpp"
#include "protocol/board.hpp"
#include "protocol/error.hpp"

namespace seabattle::analysis {
namespace {

bool proves_no_fleet_fits(inference::Evidence& evidence, std::span<const Event> events) {
    evidence.reset();
    evidence.hear(events);
    bool found = false;
    long work = 2'000'000;
    if (inference::for_each_fleet(evidence, work,
                                  [&](std::span<const int> /*berths*/) { return !(found = true); })) {
        return true;
    }
    if (found) {
        return false;
    }
    const std::optional<inference::Posterior> counted = inference::count_exactly(evidence);
    return counted && counted->fleets == 0;
}

[[noreturn]] void blame_first_impossible(inference::Evidence evidence, std::span<const Event> events) {
    const Rules& rules = evidence.rules();
    std::vector<std::size_t> ends;
    for (std::size_t end = 0; end < events.size();) {
        ends.push_back(end += inference::report_length(rules, events.subspan(end)));
    }
    const auto blamed = std::partition_point(ends.begin(), ends.end() - 1, [&](std::size_t end) {
        return !proves_no_fleet_fits(evidence, events.first(end));
    });
    const std::size_t first = blamed == ends.begin() ? 0 : *(blamed - 1);
    if (*blamed - first > 1) {
        throw InputError(fmt::format(
            "no fleet fits this position: the salvo of shots {} to {}, from {}, makes it impossible",
            first + 1, *blamed, cell_name(events[first].cell)));
    }
    throw InputError(fmt::format("no fleet fits this position: shot {} ({}) makes it impossible", first + 1,
                                 games::describe_event(rules, events[first])));
}

HeatMap heat_map_of(const inference::Posterior& posterior, const Rules& rules, const Board& board,
                    Losses losses) {
    HeatMap map{posterior.exact, posterior.fleets, posterior.samples, posterior.effective_samples};
    map.marks = board.marks();
    map.losses = std::move(losses);
    double best = 0;
    for (int index = 0; index < rules.cell_count(); ++index) {
        map.chances.push_back(std::min(1.0, posterior.covering[index] / posterior.fleets));
        if (board.can_fire_at(rules.cell(index)) && map.chances.back() > best) {
            best = map.chances.back();
            map.best = rules.cell(index);
        }
    }
    return map;
}

}  // namespace

struct Position::State {
    explicit State(const Rules& rules)
        : berth_index(rules), evidence(berth_index), board(berth_index.rules()) {}

    inference::BerthIndex berth_index;
    inference::Evidence evidence;
    Board board;
    std::vector<Event> events;
    std::optional<inference::Estimator> estimator;
};

Position::Position(const Rules& rules) : state_(std::make_unique<State>(rules)) {}

Position::~Position() = default;

void Position::hear(std::span<const Event> events) {
    state_->evidence.hear(events);
    for (const Event& event : events) {
        state_->events.push_back(event);
        if (event.target() == 1) {
            state_->board.apply(event);
        }
    }
}

HeatMap Position::heat_map() const {
    const inference::Posterior posterior = inference::infer(state_->evidence);
    if (posterior.fleets == 0) {
        if (!posterior.exact || state_->events.empty()) {
            throw std::runtime_error(
                "found no fleet that fits this position, and it is too large to prove that none does");
        }
        blame_first_impossible(state_->evidence, state_->events);
    }
    return heat_map_of(posterior, state_->berth_index.rules(), state_->board, losses());
}

std::optional<HeatMap> Position::quick_heat_map() const {
    const inference::Posterior posterior = inference::infer(state_->evidence, inference::Effort::quick);
    return posterior.fleets == 0
               ? std::nullopt
               : std::optional(heat_map_of(posterior, state_->berth_index.rules(), state_->board, losses()));
}

HeatMap Position::estimated_heat_map() const {
    if (!state_->estimator) {
        state_->estimator.emplace(state_->berth_index);
    }
    const std::optional<inference::Posterior> posterior = state_->estimator->estimate(state_->evidence);
    return posterior ? heat_map_of(*posterior, state_->berth_index.rules(), state_->board, losses())
                     : heat_map();
}

std::string Position::marks() const {
    return std::string(state_->board.marks());
}

Losses Position::losses() const {
    const Rules& rules = state_->berth_index.rules();
    Losses losses{.marks = marks()};
    const auto settle = [&](int cell) {
        losses.marks[cell] = losses.marks[cell] == mark::hit ? mark::ship : losses.marks[cell];
    };
    std::vector<int> lost(rules.fleet.size());
    std::vector<int> hits;
    int open_hits = 0;
    for (const Event& event : state_->events) {
        if (event.target() != 1) {
            continue;
        }
        const bool is_sacrifice = event.type == EventType::sacrifice;
        if (is_sacrifice) {
            open_hits -= static_cast<int>(std::ranges::count_if(
                event.cells, [&](Cell cell) { return std::ranges::count(hits, rules.index(cell)) > 0; }));
        } else if (event.result == ShotResult::hit || event.result == ShotResult::sunk) {
            ++open_hits;
            if (event.type == EventType::shot) {
                hits.push_back(rules.index(event.cell));
            }
        }
        if (is_sacrifice || event.result == ShotResult::sunk) {
            ++lost[event.kind];
            losses.sunk.push_back(rules.fleet[event.kind].name);
            open_hits -= is_sacrifice ? 0 : rules.fleet[event.kind].size();
            const bool has_cell = event.type == EventType::shot;
            std::for_each(open_hits == 0 ? hits.begin() : hits.end() - (has_cell ? 1 : 0), hits.end(),
                          settle);
        }
    }
    for (const int berth : state_->evidence.located()) {
        std::ranges::for_each(state_->berth_index.cells(berth), settle);
    }
    for (std::size_t kind = 0; kind < lost.size(); ++kind) {
        losses.afloat.insert(losses.afloat.end(), std::max(rules.fleet[kind].count - lost[kind], 0),
                             rules.fleet[kind].name);
    }
    losses.has_wounded = open_hits > 0;
    return losses;
}

bool Position::has_room_at(Cell cell) const {
    const inference::BerthIndex& index = state_->berth_index;
    for (int kind = 0; kind < index.kind_count(); ++kind) {
        for (const int berth : state_->evidence.live(kind)) {
            if (state_->evidence.unlocated(kind) > 0 &&
                std::ranges::count(index.cells(berth), index.rules().index(cell)) > 0) {
                return true;
            }
        }
    }
    return false;
}

void Position::clear() {
    state_->evidence.reset();
    state_->board = Board(state_->berth_index.rules());
    state_->events.clear();
}

}  // namespace seabattle::analysis
