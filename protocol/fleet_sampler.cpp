#include "protocol/fleet_sampler.hpp"

#include <algorithm>

#include "protocol/geometry.hpp"
#include "protocol/packing.hpp"

namespace seabattle {
namespace {

// Work is counted in ships tried. A fleet is drawn uniformly if the trial finds this many within its work;
// a draw may then take twenty times the whole trial, which runs out with a chance below 10^-8.
constexpr long trial_work = 4'000'000;
constexpr int trial_fleets = 6;
constexpr long draw_work = 20 * trial_work;

}  // namespace

std::optional<Berth> free_berth(const Berths& berths, int kind, const CellSet& blocked, Random& random) {
    const std::span<const Berth> all = berths.of_kind(kind);
    for (int guess = 0; guess < 16; ++guess) {
        if (const Berth berth = random.pick(all); berths.fits(berth, blocked)) {
            return berth;
        }
    }
    std::optional<Berth> chosen;
    int fitting = 0;
    for (const Berth berth : all) {
        if (berths.fits(berth, blocked) && random.below(++fitting) == 0) {
            chosen = berth;
        }
    }
    return chosen;
}

FleetSampler::FleetSampler(const Rules& rules) : berths_(rules) {
    check_area(berths_);
    Random random(1);
    long work = trial_work;
    std::vector<Berth> chosen;
    for (int found = 0; found < trial_fleets && is_uniform_; ++found) {
        is_uniform_ = draw_independently(random, work, chosen);
        if (is_uniform_) {
            example_ = chosen;
        }
    }
    if (example_.empty() && !draw_in_turn(berths_, random, example_)) {
        example_ = pack_fleet(berths_);
    }
}

// Every ship is drawn on the empty board and the whole fleet is dropped at the first clash, so each legal
// fleet is equally likely.
bool FleetSampler::draw_independently(Random& random, long& work, std::vector<Berth>& chosen) const {
    const std::span<const int> kinds = berths_.largest_first();
    chosen.resize(kinds.size());
    while (work > 0) {
        CellSet blocked;
        std::size_t ship = 0;
        for (; ship < kinds.size(); ++ship) {
            chosen[ship] = random.pick(berths_.of_kind(kinds[ship]));
            if (!berths_.fits(chosen[ship], blocked)) {
                break;
            }
            berths_.block(chosen[ship], blocked);
        }
        work -= static_cast<long>(ship) + 1;
        if (ship == kinds.size()) {
            return true;
        }
    }
    return false;
}

bool draw_in_turn(const Berths& berths, Random& random, std::vector<Berth>& chosen) {
    for (int attempt = 0; attempt < 100; ++attempt) {
        chosen.clear();
        CellSet blocked;
        for (const int kind : berths.largest_first()) {
            const std::optional<Berth> berth = free_berth(berths, kind, blocked, random);
            if (!berth) {
                break;
            }
            chosen.push_back(*berth);
            berths.block(*berth, blocked);
        }
        if (chosen.size() == berths.largest_first().size()) {
            return true;
        }
    }
    return false;
}

// Gibbs sampling: each ship in turn moves to a random berth that the others leave free. It tends to the
// uniform distribution over the fleets that such moves can reach.
Fleet FleetSampler::stirred(Random& random) const {
    std::vector<Berth> chosen;
    if (!draw_in_turn(berths_, random, chosen)) {
        chosen = example_;
    }
    for (int sweep = 0; sweep < 20; ++sweep) {
        for (std::size_t ship = 0; ship < chosen.size(); ++ship) {
            CellSet blocked;
            for (std::size_t other = 0; other < chosen.size(); ++other) {
                if (other != ship) {
                    berths_.block(chosen[other], blocked);
                }
            }
            chosen[ship] =
                free_berth(berths_, berths_.largest_first()[ship], blocked, random).value_or(chosen[ship]);
        }
    }
    Fleet fleet = berths_.fleet(chosen);
    turn_at_random(berths_.rules(), fleet, random);
    return fleet;
}

Fleet FleetSampler::with_mines(Fleet fleet, Random& random) const {
    lay_mines(berths_.rules(), fleet, random);
    return fleet;
}

Fleet FleetSampler::uniform(Random& random) const {
    long work = draw_work;
    std::vector<Berth> chosen;
    const bool drawn = is_uniform_ && draw_independently(random, work, chosen);
    return with_mines(drawn ? berths_.fleet(chosen) : stirred(random), random);
}

Fleet FleetSampler::sequential(Random& random) const {
    std::vector<Berth> chosen;
    return with_mines(draw_in_turn(berths_, random, chosen) ? berths_.fleet(chosen) : stirred(random),
                      random);
}

void lay_mines(const Rules& rules, Fleet& fleet, Random& random) {
    fleet.mines.clear();
    if (rules.mines == 0) {
        return;
    }
    CellSet taken;
    for (const Ship& ship : fleet.ships) {
        for (const Cell cell : ship.cells) {
            taken.insert(cell);
        }
    }
    for (int index = 0; index < rules.cell_count(); ++index) {
        if (!taken.contains(rules.cell(index))) {
            fleet.mines.push_back(rules.cell(index));
        }
    }
    random.shuffle(fleet.mines);
    fleet.mines.resize(rules.mines);
    std::sort(fleet.mines.begin(), fleet.mines.end());
}

void turn_at_random(const Rules& rules, Fleet& fleet, Random& random) {
    const int symmetry = random.below(symmetry_count(rules));
    const auto turn = [&](Cells& cells) {
        for (Cell& cell : cells) {
            cell = turned(rules, cell, symmetry);
        }
    };
    for (Ship& ship : fleet.ships) {
        turn(ship.cells);
    }
    turn(fleet.mines);
    put_in_order(fleet);
}

}  // namespace seabattle
