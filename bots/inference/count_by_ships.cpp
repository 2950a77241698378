// Once the damage is explained, the ships left need only keep out of each other's way. All but three are
// placed one by one. The last three are counted together from their clashes, which are few.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>

#include "bots/inference/partial_fleet.hpp"
#include "bots/inference/posterior.hpp"

namespace seabattle::inference {
namespace {

constexpr int most_ships = 5;

/// `Words` of 64 bits hold a set of one kind's undamaged berths.
template <int Words>
class ShipCounter {
public:
    ShipCounter(const Evidence& evidence, std::vector<std::vector<int>> berths, long work)
        : evidence_(evidence),
          berth_index_(evidence.berth_index()),
          berths_(std::move(berths)),
          by_berth_(berth_index_.berth_count()),
          clashes_(berth_index_.berth_count()),
          work_(work) {}

    std::optional<Posterior> run() {
        const bool finished = for_each_explanation(evidence_, work_, [&](PartialFleet& fleet) {
            Room room{};
            kinds_.clear();
            orders_ = 1;
            for (const int kind : berth_index_.berths().largest_first()) {
                const int placed = static_cast<int>(std::ranges::count(kinds_, kind));
                if (placed < fleet.left(kind)) {
                    orders_ *= placed + 1;
                    room[kinds_.size()] = everything(kind);
                    kinds_.push_back(kind);
                }
            }
            for (const int berth : fleet.berths()) {
                room = without_clashes(room, berth, 0);
            }
            const double ways = static_cast<double>(count(room, 0)) / orders_;
            fleets_ += ways;
            for (const int berth : fleet.berths()) {
                by_berth_[berth] += ways * scale;
            }
            return work_ >= 0;
        });
        if (!finished || fleets_ * scale >= 0x1.0p53) {
            return std::nullopt;
        }
        for (double& count : by_berth_) {
            count /= scale;
        }
        return posterior_from(evidence_, fleets_, by_berth_);
    }

private:
    using Set = std::array<std::uint64_t, Words>;
    using Room = std::array<Set, most_ships>;  ///< The berths still open to each ship.

    /// Ships of one kind are counted in every order; 5! keeps each share of a count a whole number.
    static constexpr int scale = 120;

    template <typename Visit>
    static void for_each_in(const Set& set, Visit visit) {
        for (int word = 0; word < Words; ++word) {
            for (std::uint64_t bits = set[word]; bits != 0; bits &= bits - 1) {
                visit(word * 64 + std::countr_zero(bits));
            }
        }
    }

    static Set both(Set set, const Set& other) {
        std::ranges::transform(set, other, set.begin(), std::bit_and());
        return set;
    }

    static Set except(Set set, const Set& other) {
        std::ranges::transform(set, other, set.begin(),
                               [](std::uint64_t a, std::uint64_t b) { return a & ~b; });
        return set;
    }

    static long size(const Set& set) {
        long count = 0;
        for (const std::uint64_t word : set) {
            count += std::popcount(word);
        }
        return count;
    }

    Set everything(int kind) const {
        Set set{};
        for (std::size_t at = 0; at < berths_[kind].size(); ++at) {
            set[at / 64] |= 1ULL << (at % 64);
        }
        return set;
    }

    /// By kind, the berths that cannot be used together with this one.
    const std::vector<Set>& clashes(int berth) {
        if (clashes_[berth].empty()) {
            CellSet blocked;
            berth_index_.berths().block(berth_index_.place(berth), blocked);
            for (const std::vector<int>& others : berths_) {
                Set& set = clashes_[berth].emplace_back();
                for (std::size_t at = 0; at < others.size(); ++at) {
                    set[at / 64] |= berth_index_.berths().fits(berth_index_.place(others[at]), blocked)
                                        ? 0
                                        : 1ULL << (at % 64);
                }
                work_ -= std::ssize(others);
            }
        }
        return clashes_[berth];
    }

    /// By berth of `kind`, its clashes among those of `other`.
    const Set* clash_table(int kind, int other) {
        std::vector<Set>& table = tables_[kind * berth_index_.kind_count() + other];
        for (std::size_t at = table.size(); at < berths_[kind].size(); ++at) {
            table.push_back(clashes(berths_[kind][at])[other]);
        }
        return table.data();
    }

    Room without_clashes(Room room, int berth, std::size_t from) {
        for (std::size_t ship = from; ship < kinds_.size(); ++ship) {
            room[ship] = except(room[ship], clashes(berth)[kinds_[ship]]);
        }
        return room;
    }

    void credit(std::size_t ship, int at, long ways) {
        const long scaled_ways = ways * (scale / orders_);
        by_berth_[berths_[kinds_[ship]][at]] += static_cast<double>(scaled_ways);
    }

    /// The ways to place the ships from `ship` on, each of which is credited to its berths.
    long count(const Room& room, std::size_t ship) {
        const std::size_t left = kinds_.size() - ship;
        if (left == 0 || work_ < 0) {
            return 1;
        }
        if (left == 3) {
            count_trio(room, ship + 1, ship, ship + 2);
            count_trio(room, ship + 2, ship, ship + 1);
            return count_trio(room, ship, ship + 1, ship + 2);
        }
        if (left == 2) {
            count_duo(room, ship + 1, ship);
            return count_duo(room, ship, ship + 1);
        }
        long total = 0;
        for_each_in(room[ship], [&](int at) {
            const long ways =
                left == 1 ? 1 : count(without_clashes(room, berths_[kinds_[ship]][at], ship + 1), ship + 1);
            credit(ship, at, ways);
            total += ways;
        });
        work_ -= size(room[ship]);
        return total;
    }

    long count_duo(const Room& room, std::size_t a, std::size_t b) {
        const Set* a_b = clash_table(kinds_[a], kinds_[b]);
        long total = 0;
        for_each_in(room[a], [&](int at) {
            const long ways = size(except(room[b], a_b[at]));
            credit(a, at, ways);
            total += ways;
        });
        work_ -= size(room[a]) * Words;
        return total;
    }

    // For each berth of a: all pairs of b and c, less those whose b clashes with it, less those whose c alone
    // does.
    long count_trio(const Room& room, std::size_t a, std::size_t b, std::size_t c) {
        const Set* a_b = clash_table(kinds_[a], kinds_[b]);
        const Set* a_c = clash_table(kinds_[a], kinds_[c]);
        const Set* b_c = clash_table(kinds_[b], kinds_[c]);
        const Set* c_b = clash_table(kinds_[c], kinds_[b]);
        std::array<int, Words * 64> partners;
        long pairs = 0;
        for_each_in(room[b], [&](int at) {
            pairs += partners[at] = static_cast<int>(size(except(room[c], b_c[at])));
        });
        long total = 0;
        long steps = 0;
        for_each_in(room[a], [&](int at) {
            long ways = pairs;
            const Set clear_b = except(room[b], a_b[at]);
            for_each_in(both(room[b], a_b[at]), [&](int other) { ways -= partners[other]; });
            for_each_in(both(room[c], a_c[at]), [&](int other) {
                ways -= size(except(clear_b, c_b[other]));
                ++steps;
            });
            credit(a, at, ways);
            total += ways;
        });
        work_ -= (steps + size(room[a]) + size(room[b])) * Words / 3;
        return total;
    }

    const Evidence& evidence_;
    const BerthIndex& berth_index_;
    std::vector<std::vector<int>> berths_;  ///< By kind, the live ones without damage.
    std::vector<double> by_berth_;
    std::vector<std::vector<Set>> clashes_;
    std::vector<std::vector<Set>> tables_{
        static_cast<std::size_t>(berth_index_.kind_count() * berth_index_.kind_count())};
    std::vector<int> kinds_;  ///< Of the ships left by the explanation in hand.
    int orders_ = 1;
    double fleets_ = 0;
    long work_;
};

}  // namespace

std::optional<Posterior> count_by_ships(const Evidence& evidence, long work) {
    std::vector<std::vector<int>> berths(evidence.berth_index().kind_count());
    int ships = 0;
    std::size_t longest = 0;
    for (int kind = 0; kind < std::ssize(berths); ++kind) {
        ships += evidence.unlocated(kind);
        std::ranges::copy_if(evidence.live(kind), std::back_inserter(berths[kind]),
                             [&](int berth) { return evidence.clues(berth).empty(); });
        longest = std::max(longest, berths[kind].size());
    }
    if (ships > most_ships || longest > 24 * 64) {
        return std::nullopt;
    }
    return longest <= 3 * 64 ? ShipCounter<3>(evidence, std::move(berths), work).run()
                             : ShipCounter<24>(evidence, std::move(berths), work).run();
}

}  // namespace seabattle::inference
