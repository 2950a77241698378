#include "bots/inference/evidence.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace seabattle::inference {

std::size_t report_length(const Rules& rules, std::span<const Event> events) {
    if (!rules.blind()) {
        return 1;
    }
    const auto is = [&](std::size_t at, EventType type) {
        return at < events.size() && events[at].type == type && events[at].by == events.front().by;
    };
    std::size_t length = 0;
    while (is(length, EventType::shot) &&
           (rules.shots == Rules::shots_afloat || static_cast<int>(length) < rules.shots)) {
        ++length;
    }
    while (is(length, EventType::damage)) {
        ++length;
    }
    return std::max<std::size_t>(length, 1);
}

Evidence::Evidence(const BerthIndex& berth_index)
    : berth_index_(&berth_index), live_(berth_index.kind_count()), clues_(berth_index.berth_count()) {
    reset();
}

void Evidence::reset() {
    unlocated_.clear();
    for (int kind = 0; kind < berth_index_->kind_count(); ++kind) {
        live_[kind].resize(berth_index_->first_berth(kind + 1) - berth_index_->first_berth(kind));
        std::iota(live_[kind].begin(), live_[kind].end(), berth_index_->first_berth(kind));
        unlocated_.push_back(rules().fleet[kind].count);
    }
    afloat_ = unlocated_;
    for (std::vector<int>& clues : clues_) {
        clues.clear();
    }
    is_live_.assign(berth_index_->berth_count(), 1);
    struck_.assign(berth_index_->berth_count(), 0);
    spent_.assign(rules().cell_count(), 0);
    located_.clear();
    demands_.clear();
    clue_cells_.clear();
    sinkings_.clear();
    contradicted_ = false;
}

std::size_t Evidence::live_count() const {
    std::size_t count = 0;
    for (const std::vector<int>& berths : live_) {
        count += berths.size();
    }
    return count;
}

bool Evidence::has_open_clue() const {
    return std::ranges::any_of(demands_, [](int demand) { return demand > 0; });
}

void Evidence::hear(std::span<const Event> events) {
    bool changed = false;
    while (!events.empty()) {
        const std::span<const Event> report = events.first(report_length(rules(), events));
        events = events.subspan(report.size());
        if (report.front().target() != 1) {
            continue;
        }
        changed = true;
        if (rules().blind()) {
            const std::size_t shots = std::ranges::count(report, EventType::shot, &Event::type);
            hear_blind_salvo(report.first(shots), report.subspan(shots));
        } else if (report.front().type == EventType::shot) {
            hear_shot(report.front());
        }
        for (const Event& event : report) {
            if (event.type == EventType::sacrifice || event.result == ShotResult::sunk) {
                hear_loss(event);
            }
        }
    }
    // Locating one ship rules out berths, which may leave a single one for another.
    while (changed) {
        sweep();
        changed = std::ranges::any_of(sinkings_, [&](int clue) { return narrow_sinking(clue); });
    }
}

void Evidence::hear_shot(const Event& shot) {
    assert(rules().on_board(shot.cell));
    const int cell = rules().index(shot.cell);
    spent_[cell] = 1;
    if (shot.result != ShotResult::hit && shot.result != ShotResult::sunk) {
        rule_out_covering(cell);
        return;
    }
    const int clue = add_clue(1, cell);
    const bool sunk = shot.result == ShotResult::sunk;
    if (sunk) {
        sinkings_.push_back(clue);
    }
    for (const int berth : berth_index_->covering(cell)) {
        // A ship on this berth would have sunk exactly if this was its last cell.
        const bool completed = ++struck_[berth] == std::ssize(berth_index_->cells(berth));
        if (completed != sunk || (shot.kind >= 0 && shot.kind != berth_index_->kind(berth))) {
            is_live_[berth] = 0;
        } else if (is_live(berth)) {
            clues_[berth].push_back(clue);
        }
    }
    // A berth beside the hit that does not cover it would touch the ship that does.
    for (const int beside : berth_index_->neighbours(cell)) {
        for (const int berth : berth_index_->covering(beside)) {
            if (is_live(berth) && (clues_[berth].empty() || clues_[berth].back() != clue)) {
                is_live_[berth] = 0;
            }
        }
    }
}

// Each kind has two clues a salvo: the hits that sank a ship, and the others.
void Evidence::hear_blind_salvo(std::span<const Event> shots, std::span<const Event> damage) {
    std::vector<int> hit_clue(berth_index_->kind_count(), -1);
    std::vector<int> sunk_clue(berth_index_->kind_count(), -1);
    for (const Event& event : damage) {
        const bool sunk = event.result == ShotResult::sunk;
        int& clue = (sunk ? sunk_clue : hit_clue)[event.kind];
        if (clue < 0) {
            clue = add_clue(0, -1);
            if (sunk) {
                sinkings_.push_back(clue);
            }
        }
        ++demands_[clue];
    }
    for (const Event& shot : shots) {
        spent_[rules().index(shot.cell)] = 1;
        for (const int berth : berth_index_->covering(rules().index(shot.cell))) {
            const bool completed = ++struck_[berth] == std::ssize(berth_index_->cells(berth));
            const int clue = (completed ? sunk_clue : hit_clue)[berth_index_->kind(berth)];
            if (clue < 0) {
                is_live_[berth] = 0;
            } else if (is_live(berth)) {
                clues_[berth].insert(std::ranges::upper_bound(clues_[berth], clue), clue);
            }
        }
    }
}

void Evidence::hear_loss(const Event& event) {
    if (event.kind < 0 || --afloat_[event.kind] < 0) {
        contradicted_ = true;
        return;
    }
    if (event.cells.empty()) {
        return;
    }
    const int berth = berth_index_->find(event.kind, event.cells);
    const bool must_be_struck = event.type != EventType::sacrifice;
    if (berth < 0 || !is_live(berth) || (must_be_struck && struck_[berth] < std::ssize(event.cells))) {
        contradicted_ = true;
        return;
    }
    locate(berth);
}

int Evidence::add_clue(int demand, int cell) {
    demands_.push_back(demand);
    clue_cells_.push_back(cell);
    return static_cast<int>(demands_.size()) - 1;
}

void Evidence::rule_out_covering(int cell) {
    for (const int berth : berth_index_->covering(cell)) {
        is_live_[berth] = 0;
    }
}

void Evidence::locate(int berth) {
    located_.push_back(berth);
    contradicted_ |= --unlocated_[berth_index_->kind(berth)] < 0;
    for (const int clue : clues_[berth]) {
        contradicted_ |= --demands_[clue] < 0;
    }
    for (const int cell : berth_index_->cells(berth)) {
        spent_[cell] = 1;
        rule_out_covering(cell);
        for (const int beside : berth_index_->neighbours(cell)) {
            rule_out_covering(beside);
        }
    }
}

// A ship that sank unannounced is located if only one berth explains it. Otherwise the cells that all its
// berths share are closed to other ships. Returns whether anything was learned.
bool Evidence::narrow_sinking(int clue) {
    if (demands_[clue] != 1 || contradicted_) {
        return false;
    }
    assert(std::ranges::count(sinkings_, clue) == 1);
    const auto supplies = [&](int berth) { return std::ranges::binary_search(clues_[berth], clue); };
    std::vector<int> suppliers;
    for (int kind = 0; kind < berth_index_->kind_count(); ++kind) {
        if (unlocated_[kind] > afloat_[kind]) {
            std::ranges::copy_if(live_[kind], std::back_inserter(suppliers), supplies);
        }
    }
    if (suppliers.size() <= 1) {
        contradicted_ = suppliers.empty();
        if (!contradicted_) {
            locate(suppliers.front());
        }
        return true;
    }
    bool learned = false;
    for (const int cell : berth_index_->cells(suppliers.front())) {
        if (std::ranges::all_of(suppliers, [&](int berth) { return berth_index_->covers(berth, cell); })) {
            for (const int berth : berth_index_->covering(cell)) {
                if (is_live(berth) && !supplies(berth)) {
                    is_live_[berth] = 0;
                    learned = true;
                }
            }
        }
    }
    return learned;
}

// A berth that is struck all over can hold only a sunk ship not yet located, and any other only one afloat.
void Evidence::sweep() {
    for (int kind = 0; kind < berth_index_->kind_count(); ++kind) {
        const int size = rules().fleet[kind].size();
        std::erase_if(live_[kind], [&](int berth) {
            const bool is_wreck = struck_[berth] == size;
            if ((is_wreck ? unlocated_[kind] <= afloat_[kind] : afloat_[kind] <= 0) ||
                (struck_[berth] > 0 && !within_demands(clues_[berth], demands_))) {
                is_live_[berth] = 0;
            }
            return !is_live(berth);
        });
    }
}

}  // namespace seabattle::inference
