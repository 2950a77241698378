#include "bots/inference/belief.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace seabattle::inference {
namespace {

/// Keeps a site that is surely taken from dividing by zero, and lets a wrong certainty be undone.
constexpr double least_room = 1e-7;

// Sites lie on a grid of half cells: a cell has two odd coordinates, an edge one, and a corner none. The
// grid's width is odd, so the edges are the sites with odd numbers.
int site_row_length(const Rules& rules) {
    return 2 * rules.width + 1;
}

bool is_edge(int site) {
    return site % 2 != 0;
}

/// Where ships may not touch, a ship holds the sites on its outline too; otherwise only those inside it.
/// Ships that may meet at corners alone are treated as if they might touch, which errs only about ships not
/// yet hit.
void add_sites(const Rules& rules, std::span<const int> cells, std::vector<int>& sharers, Lists& sites) {
    const int row = site_row_length(rules);
    for (const int index : cells) {
        const int centre = (2 * rules.cell(index).y + 1) * row + 2 * rules.cell(index).x + 1;
        for (int down = -1; down <= 1; ++down) {
            for (int across = -1; across <= 1; ++across) {
                const int site = centre + down * row + across;
                const int needed =
                    rules.touching == Touching::none ? 1 : (1 + down * down) * (1 + across * across);
                if (++sharers[site] == needed) {
                    sites.add(site);
                }
            }
        }
    }
    sites.end_list();
    for (const int index : cells) {
        const int centre = (2 * rules.cell(index).y + 1) * row + 2 * rules.cell(index).x + 1;
        for (int down = -1; down <= 1; ++down) {
            std::fill_n(sharers.begin() + centre + down * row - 1, 3, 0);
        }
    }
}

}  // namespace

Belief::Belief(const BerthIndex& berth_index, Damage damage)
    : berth_index_(&berth_index),
      damage_(damage),
      site_count_(site_row_length(berth_index.rules()) * (2 * berth_index.rules().height + 1)),
      reach_(berth_index.kind_count()),
      scratch_(site_count_),
      ships_(berth_index.berth_count()) {
    std::vector<int> sharers(site_count_);
    for (int berth = 0; berth < berth_index.berth_count(); ++berth) {
        add_sites(berth_index.rules(), berth_index.cells(berth), sharers, sites_);
    }
    for (int cell = 0; cell < berth_index.rules().cell_count(); ++cell) {
        add_sites(berth_index.rules(), {&cell, 1}, sharers, cell_sites_);
    }
    reset();
}

void Belief::reset() {
    room_.assign(berth_index_->kind_count() * site_count_, 1);
    claim_.assign(room_.size(), 0);
    is_cold_ = true;
}

long Belief::round_cost(const Evidence& evidence) const {
    long cost = 1;
    for (int kind = 0; kind < berth_index_->kind_count(); ++kind) {
        cost += std::ssize(evidence.live(kind)) * std::ssize(sites_[berth_index_->first_berth(kind)]);
    }
    return cost;
}

void Belief::update(const Evidence& evidence, std::span<const double> prior, int rounds) {
    assert(&evidence.berth_index() == berth_index_ && prior.size() == ships_.size());
    find_sites(evidence);
    // A ship that has not heard from the others would think that it must explain every hit alone.
    if (std::exchange(is_cold_, false) && damage_ == Damage::believed && evidence.has_open_clue()) {
        run_rounds(evidence, prior, 1);
    }
    mark_hits(evidence);
    run_rounds(evidence, prior, rounds);
}

void Belief::run_rounds(const Evidence& evidence, std::span<const double> prior, int rounds) {
    for (int round = 0; round < rounds; ++round) {
        for (int kind = 0; kind < berth_index_->kind_count(); ++kind) {
            weigh_berths(evidence, kind, prior);
            if (!evidence.rules().blind()) {
                claim_sites(evidence, kind);
            }
        }
        // A blind hit has no cell and so no site: the density weighs those clues before the ships claim.
        if (evidence.rules().blind()) {
            blind_clues_.update(evidence, ships_);
            std::ranges::copy(blind_clues_.ships(), ships_.begin());
            for (int kind = 0; kind < berth_index_->kind_count(); ++kind) {
                claim_sites(evidence, kind);
            }
        }
    }
}

void Belief::mark_hits(const Evidence& evidence) {
    for (int clue = 0; clue < std::ssize(evidence.demands()); ++clue) {
        if (damage_ == Damage::believed && evidence.demands()[clue] > 0 && evidence.clue_cell(clue) >= 0) {
            for (const int site : cell_sites_[evidence.clue_cell(clue)]) {
                vacancy_[site] = 0;
            }
        }
    }
}

void Belief::find_sites(const Evidence& evidence) {
    vacancy_.assign(site_count_, 1);
    crowd_.assign(site_count_, 0);
    for (int kind = 0; kind < berth_index_->kind_count(); ++kind) {
        reach_[kind].clear();
        if (evidence.live(kind).empty()) {
            continue;
        }
        std::ranges::fill(scratch_, 0);
        for (const int berth : evidence.live(kind)) {
            for (const int site : sites_[berth]) {
                scratch_[site] = 1;
            }
        }
        for (int site = 0; site < site_count_; ++site) {
            if (scratch_[site] != 0) {
                reach_[kind].push_back(site);
                crowd_[site] += evidence.unlocated(kind) * claim_[kind * site_count_ + site];
            }
        }
    }
}

// The messages from sites to a ship. It leaves its own claim out of the crowd, or it would be its own rival.
void Belief::weigh_berths(const Evidence& evidence, int kind, std::span<const double> prior) {
    double* room = room_.data() + kind * site_count_;
    const double* claim = claim_.data() + kind * site_count_;
    for (const int site : reach_[kind]) {
        const double rivals =
            std::clamp(vacancy_[site] + crowd_[site] - claim[site], least_room, 1 / least_room);
        room[site] = 1 / rivals;
        scratch_[site] = is_edge(site) ? rivals : room[site];
    }
    for (const int berth : evidence.live(kind)) {
        double weight = prior[berth];
        for (const int site : sites_[berth]) {
            weight *= scratch_[site];
        }
        ships_[berth] = std::clamp(weight, 1e-100, 1e100);
    }
}

// The messages back. A site's own room is divided out of the ship's odds, so that no site hears its own echo.
void Belief::claim_sites(const Evidence& evidence, int kind) {
    const auto counts = [&](int berth) { return damage_ == Damage::believed || evidence.struck(berth) == 0; };
    double total = damage_ == Damage::believed ? 0 : 1e-9;
    for (const int berth : evidence.live(kind)) {
        total += counts(berth) ? ships_[berth] : 0;
    }
    for (const int site : reach_[kind]) {
        scratch_[site] = 0;
    }
    const int count = evidence.unlocated(kind);
    for (const int berth : evidence.live(kind)) {
        const double share = ships_[berth] / total;
        if (counts(berth)) {
            for (const int site : sites_[berth]) {
                scratch_[site] += share;
            }
        }
        ships_[berth] = share * count;
    }
    const double* room = room_.data() + kind * site_count_;
    double* claim = claim_.data() + kind * site_count_;
    for (const int site : reach_[kind]) {
        const double odds = scratch_[site] / (std::max(1 - scratch_[site], least_room) * room[site]);
        const double bounded = std::min(odds, 1 / least_room);
        crowd_[site] += count * (bounded - claim[site]);
        claim[site] = bounded;
    }
}

}  // namespace seabattle::inference
