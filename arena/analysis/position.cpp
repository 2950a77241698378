#include "arena/analysis/position.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/games/battleship/drawing.hpp"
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

HeatMap heat_map_of(const inference::Posterior& posterior, const Rules& rules, const Board& board) {
    HeatMap map{posterior.exact, posterior.fleets, posterior.samples, posterior.effective_samples};
    map.marks = board.marks();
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
    return heat_map_of(posterior, state_->berth_index.rules(), state_->board);
}

std::optional<HeatMap> Position::quick_heat_map() const {
    const inference::Posterior posterior = inference::infer(state_->evidence, inference::Effort::quick);
    return posterior.fleets == 0
               ? std::nullopt
               : std::optional(heat_map_of(posterior, state_->berth_index.rules(), state_->board));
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
