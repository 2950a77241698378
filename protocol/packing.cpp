#include "protocol/packing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "protocol/error.hpp"
#include "protocol/random.hpp"

namespace seabattle {
namespace {

/// Where ships may not touch at all, each also claims the water to its right and below, on a board one
/// cell larger each way. Legal ships then have disjoint claims, which gives a tight bound on area.
int claim_margin(const Rules& rules) {
    return rules.touching == Touching::none ? 1 : 0;
}

std::set<Cell> claim_of(const Rules& rules, const Cells& cells) {
    std::set<Cell> claim;
    const int margin = claim_margin(rules);
    for (const Cell cell : cells) {
        claim.insert(
            {cell, {cell.x + margin, cell.y}, {cell.x, cell.y + margin}, {cell.x + margin, cell.y + margin}});
    }
    return claim;
}

int spare_area(const Rules& rules) {
    int spare = (rules.width + claim_margin(rules)) * (rules.height + claim_margin(rules));
    for (const ShipKind& kind : rules.fleet) {
        spare -= kind.count * static_cast<int>(claim_of(rules, kind.shape).size());
    }
    return spare;
}

std::string board_text(const Rules& rules) {
    return fmt::format("a {}x{} board", rules.width, rules.height);
}

/// Walks the board in reading order; each unclaimed cell starts a ship or spends one cell of spare area.
class Packer {
public:
    explicit Packer(const Berths& berths)
        : berths_(berths),
          rules_(berths.rules()),
          margin_(claim_margin(rules_)),
          width_(rules_.width + margin_),
          starting_at_(width_ * (rules_.height + margin_)),
          placed_(rules_.fleet.size()),
          ships_(rules_.ship_count()) {
        for (int kind = 0; kind < std::ssize(rules_.fleet); ++kind) {
            for (const Berth berth : berths.of_kind(kind)) {
                const Cell first = berths.first_cell(berth);
                starting_at_[first.y * width_ + first.x].push_back({kind, berth});
            }
        }
    }

    /// Tries large ships first, in an order that `random` blurs. False if `work` runs out or nothing fits.
    bool search(long& work, Random& random) {
        std::vector<double> rank(rules_.fleet.size());
        for (std::size_t kind = 0; kind < rank.size(); ++kind) {
            rank[kind] = rules_.fleet[kind].size() * (1 + random.unit());
        }
        const bool blur_orientations = random.chance(0.5);
        for (std::vector<Start>& starts : starting_at_) {
            std::ranges::stable_sort(starts, {}, [](const Start& start) { return start.berth.outline; });
            if (blur_orientations) {
                random.shuffle(starts);
            }
            std::ranges::stable_sort(starts, std::greater(),
                                     [&](const Start& start) { return rank[start.kind]; });
            work -= 20 * std::ssize(starts);
        }
        return fill(0, spare_area(rules_), ships_, CellSet(), Claims(), work);
    }

    std::vector<Berth> take_berths() {
        std::vector<Berth> chosen;
        for (const int kind : berths_.largest_first()) {
            chosen.push_back(placed_[kind].back());
            placed_[kind].pop_back();
        }
        return chosen;
    }

private:
    struct Start {
        int kind;
        Berth berth;
    };
    using Claims = std::array<std::uint32_t, max_board_side + 1>;

    bool fill(int from, int spare, int ships_left, const CellSet& blocked, const Claims& claims, long& work) {
        if (ships_left == 0) {
            return true;
        }
        for (int index = from; index < std::ssize(starting_at_) && spare >= 0 && --work > 0; ++index) {
            if (((claims[index / width_] >> (index % width_)) & 1U) != 0) {
                continue;
            }
            for (const auto [kind, berth] : starting_at_[index]) {
                --work;
                if (std::ssize(placed_[kind]) == rules_.fleet[kind].count || !berths_.fits(berth, blocked)) {
                    continue;
                }
                CellSet next_blocked = blocked;
                berths_.block(berth, next_blocked);
                Claims next_claims = claims;
                for (const Cell cell : berths_.cells(berth)) {
                    next_claims[cell.y] |= (1U + 2U * margin_) << cell.x;
                    next_claims[cell.y + margin_] |= (1U + 2U * margin_) << cell.x;
                }
                work -= 10 + rules_.fleet[kind].size();
                placed_[kind].push_back(berth);
                if (fill(index + 1, spare, ships_left - 1, next_blocked, next_claims, work)) {
                    return true;
                }
                placed_[kind].pop_back();
            }
            --spare;
        }
        return false;
    }

    const Berths& berths_;
    const Rules& rules_;
    int margin_;
    int width_;
    std::vector<std::vector<Start>> starting_at_;
    std::vector<std::vector<Berth>> placed_;
    int ships_;
};

}  // namespace

void check_area(const Berths& berths) {
    const Rules& rules = berths.rules();
    for (int kind = 0; kind < std::ssize(rules.fleet); ++kind) {
        if (berths.of_kind(kind).empty()) {
            throw InputError(fmt::format("cannot be placed: the {} does not fit on {}",
                                         rules.fleet[kind].name, board_text(rules)));
        }
    }
    if (spare_area(rules) < 0) {
        throw InputError(fmt::format(
            "cannot be placed: the ships{} need more room than {} has; use fewer, or a larger board",
            claim_margin(rules) == 1 ? " and the gaps between them" : "", board_text(rules)));
    }
    if (const int free = rules.cell_count() - rules.ship_cell_count(); rules.mines > free) {
        throw InputError(fmt::format("cannot be placed with {} mines: it leaves {} cells free on {}",
                                     rules.mines, free, board_text(rules)));
    }
}

std::vector<Berth> pack_fleet(const Berths& berths) {
    // Bots repeat this search inside their first move, so it is short. Restarts escape a bad first choice.
    constexpr long total_work = 120'000'000;
    Packer packer(berths);
    Random random(1);
    long allowance = 100'000;
    for (long spent = 0; spent < total_work; allowance += allowance / 16) {
        long work = allowance;
        if (packer.search(work, random)) {
            return packer.take_berths();
        }
        if (work > 0) {
            throw InputError(
                fmt::format("cannot be placed: no arrangement fits on {}; use fewer ships, or a larger board",
                            board_text(berths.rules())));
        }
        spent += allowance - work;
    }
    throw InputError(fmt::format(
        "cannot be placed: a bounded search found no arrangement on {}; use fewer ships, or a larger board",
        board_text(berths.rules())));
}

}  // namespace seabattle
