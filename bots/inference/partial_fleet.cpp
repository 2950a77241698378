#include "bots/inference/partial_fleet.hpp"

#include <algorithm>
#include <cassert>

namespace seabattle::inference {
namespace {

// Ships that serve one clue, and ships of one kind, are placed in rising order, so that no set comes twice.
bool explain(PartialFleet& fleet, int last_clue, long& work,
             const std::function<bool(PartialFleet&)>& visit) {
    const int clue = fleet.open_clue();
    if (clue < 0) {
        return visit(fleet);
    }
    const int above = clue == last_clue ? fleet.berths().back() : -1;
    work -= std::ssize(fleet.suppliers(clue));
    for (const int berth : fleet.suppliers(clue)) {
        if (berth > above && fleet.fits(berth)) {
            fleet.push(berth);
            const bool goes_on = (work -= 8) >= 0 && explain(fleet, clue, work, visit);
            fleet.pop();
            if (!goes_on) {
                return false;
            }
        }
    }
    return true;
}

bool complete(PartialFleet& fleet, int last_kind, long& work,
              const std::function<bool(std::span<const int>)>& visit) {
    const int kind = fleet.open_kind();
    if (kind < 0) {
        return visit(fleet.berths());
    }
    const int above = kind == last_kind ? fleet.berths().back() : -1;
    work -= std::ssize(fleet.evidence().live(kind));
    for (const int berth : fleet.evidence().live(kind)) {
        if (berth > above && fleet.fits(berth)) {
            fleet.push(berth);
            const bool goes_on = (work -= 8) >= 0 && complete(fleet, kind, work, visit);
            fleet.pop();
            if (!goes_on) {
                return false;
            }
        }
    }
    return true;
}

}  // namespace

PartialFleet::PartialFleet(const Evidence& evidence)
    : evidence_(evidence),
      suppliers_(evidence.demands().size()),
      demands_(evidence.demands().begin(), evidence.demands().end()),
      blocked_(1) {
    for (int kind = 0; kind < evidence.berth_index().kind_count(); ++kind) {
        left_.push_back(evidence.unlocated(kind));
        for (const int berth : evidence.live(kind)) {
            for (const int clue : evidence.clues(berth)) {
                if (suppliers_[clue].empty() || suppliers_[clue].back() != berth) {
                    suppliers_[clue].push_back(berth);
                }
            }
        }
    }
    for (int clue = 0; clue < std::ssize(demands_); ++clue) {
        if (demands_[clue] > 0) {
            clue_order_.push_back(clue);
        }
    }
    // The clue with the fewest ways to be met comes first, which finds dead ends soonest.
    std::ranges::stable_sort(clue_order_, {}, [&](int clue) { return suppliers_[clue].size(); });
}

int PartialFleet::open_clue() const {
    const auto open = std::ranges::find_if(clue_order_, [&](int clue) { return demands_[clue] > 0; });
    return open == clue_order_.end() ? -1 : *open;
}

int PartialFleet::open_kind() const {
    const std::span<const int> kinds = evidence_.berth_index().berths().largest_first();
    const auto open = std::ranges::find_if(kinds, [&](int kind) { return left_[kind] > 0; });
    return open == kinds.end() ? -1 : *open;
}

void PartialFleet::push(int berth) {
    assert(evidence_.is_live(berth) && fits(berth));
    const BerthIndex& berth_index = evidence_.berth_index();
    berths_.push_back(berth);
    --left_[berth_index.kind(berth)];
    for (const int clue : evidence_.clues(berth)) {
        --demands_[clue];
    }
    blocked_.push_back(blocked_.back());
    berth_index.berths().block(berth_index.place(berth), blocked_.back());
}

void PartialFleet::pop() {
    assert(!berths_.empty() && blocked_.size() == berths_.size() + 1);
    ++left_[evidence_.berth_index().kind(berths_.back())];
    for (const int clue : evidence_.clues(berths_.back())) {
        ++demands_[clue];
    }
    berths_.pop_back();
    blocked_.pop_back();
}

bool for_each_explanation(const Evidence& evidence, long& work,
                          const std::function<bool(PartialFleet&)>& visit) {
    PartialFleet fleet(evidence);
    return evidence.contradicted() || explain(fleet, -1, work, visit);
}

bool for_each_fleet(const Evidence& evidence, long& work,
                    const std::function<bool(std::span<const int>)>& visit) {
    return for_each_explanation(evidence, work,
                                [&](PartialFleet& fleet) { return complete(fleet, -1, work, visit); });
}

}  // namespace seabattle::inference
