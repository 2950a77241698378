#include "arena/analysis/luck.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

namespace seabattle::analysis {
namespace {

// A ship that is not yet found has each of its terms under each weight, by its size and the stage of the
// game.
constexpr std::size_t search_terms = 8;
constexpr std::size_t search_weights = 9;
constexpr std::size_t finishing_terms = 8;
constexpr std::size_t fleet_terms = 2;
static_assert(search_terms * search_weights + 2 * finishing_terms + fleet_terms == LuckGauge::term_count);

}  // namespace

/// Every factor of a term must be fixed by the earlier shots and the other ships. Only `Surprise`'s last
/// three may know where this ship lies.
class LuckGauge::Game {
public:
    Game(const LuckGauge& gauge, const Fleet& fleet)
        : unsunk_(gauge.rules_.cell_count()),
          unfound_(gauge.rules_.cell_count()),
          ship_at_(gauge.rules_.cell_count(), -1) {
        for (const Ship& ship : fleet.ships) {
            Hidden& hidden =
                ships_.emplace_back(Hidden{&gauge.kinds_[ship.kind], static_cast<int>(ship.cells.size())});
            BerthSet own = hidden.kind->all;
            for (const Cell cell : ship.cells) {
                hidden.cells.push_back(gauge.rules_.index(cell));
                ship_at_[hidden.cells.back()] = static_cast<int>(ships_.size()) - 1;
                keep(own, hidden.kind->covering[hidden.cells.back()], true);
            }
            visit(own, own, [&](int berth) { hidden.berth = berth; });
            smallest_ = std::min(smallest_, hidden.size);
        }
        for (Hidden& ship : ships_) {
            list_berths(ship);
        }
        take_stock();
    }

    void fire(int cell) {
        for (Hidden& ship : ships_) {
            if (ship.hits < ship.size) {
                const bool is_hit = &ship - ships_.data() == ship_at_[cell];
                const Surprise surprise = surprise_at(ship, cell, is_hit);
                ship.hits == 0 ? add_search(ship, surprise) : add_finishing(ship, surprise);
                keep(ship.berths, ship.kind->covering[cell], is_hit);
                ship.left = is_hit ? surprise.covering : ship.left - surprise.covering;
            }
        }
        unsunk_.close(cell);
        unfound_.close(cell);
        if (ship_at_[cell] >= 0) {
            Hidden& ship = ships_[ship_at_[cell]];
            if (++ship.hits == 1) {
                close_around(ship, unfound_);
            }
            if (ship.hits == ship.size) {
                close_around(ship, unsunk_);
            }
            take_stock();
        }
    }

    std::vector<float> terms() const { return {terms_.begin(), terms_.end()}; }

private:
    /// Cells that are still worth a shot.
    class OpenWater {
    public:
        explicit OpenWater(int cells) : is_open_(cells, 1), size_(cells) {}

        void close(int cell) { size_ -= std::exchange(is_open_[cell], 0); }
        double size() const { return size_; }

        int count(std::span<const int> cells) const {
            int open = 0;
            for (const int cell : cells) {
                open += is_open_[cell];
            }
            return open;
        }

    private:
        std::vector<std::uint8_t> is_open_;
        int size_;
    };

    struct Hidden {
        const Kind* kind = nullptr;
        int size = 0;
        int hits = 0;
        int berth = 0;
        std::vector<int> cells;
        BerthSet berths;  ///< Those that the other ships and the shots so far leave it.
        double left = 0;  ///< How many that is.
    };

    /// What a shot did to a ship, less its mean over the berths left.
    struct Surprise {
        double covering = 0;  ///< The berths left that the shot would hit.
        double hit = 0;
        double cleared = 0;  ///< The open water beside the ship, if it is hit.
        double beside = 0;
    };

    static void keep(BerthSet& berths, const BerthSet& others, bool among) {
        for (std::size_t word = 0; word < berths.size(); ++word) {
            berths[word] &= among ? others[word] : ~others[word];
        }
    }

    template <typename Visit>
    static void visit(const BerthSet& berths, const BerthSet& among, Visit each) {
        for (std::size_t word = 0; word < berths.size(); ++word) {
            for (std::uint64_t bits = berths[word] & among[word]; bits != 0; bits &= bits - 1) {
                each(static_cast<int>(64 * word) + std::countr_zero(bits));
            }
        }
    }

    void list_berths(Hidden& ship) const {
        ship.berths = ship.kind->all;
        for (const Hidden& other : ships_) {
            for (const int cell : &other == &ship ? std::span<const int>() : other.cells) {
                keep(ship.berths, ship.kind->covering[cell], false);
                keep(ship.berths, ship.kind->beside[cell], false);
            }
        }
        for (const std::uint64_t word : ship.berths) {
            ship.left += std::popcount(word);
        }
    }

    static void close_around(const Hidden& ship, OpenWater& water) {
        for (const std::vector<int>* cells : {&ship.cells, &ship.kind->margins[ship.berth]}) {
            for (const int cell : *cells) {
                water.close(cell);
            }
        }
    }

    void take_stock() {
        ships_unfound_ = search_ = cells_afloat_ = 0;
        for (const Hidden& ship : ships_) {
            ships_unfound_ += ship.hits == 0 ? 1 : 0;
            search_ += ship.hits == 0 ? 1.0 / (ship.size * ship.size) : 0;
            cells_afloat_ += ship.size - ship.hits;
        }
    }

    Surprise surprise_at(const Hidden& ship, int cell, bool is_hit) const {
        const Kind& kind = *ship.kind;
        // Once the ship is hit, `unfound_` would give its berth away.
        const OpenWater& water = ship.hits == 0 ? unfound_ : unsunk_;
        int covering = 0;
        int cleared = 0;
        int beside = 0;
        visit(ship.berths, kind.covering[cell], [&](int berth) {
            ++covering;
            cleared += water.count(kind.margins[berth]);
        });
        visit(ship.berths, kind.beside[cell], [&](int /*berth*/) { ++beside; });
        const auto is_beside =
            static_cast<double>(kind.beside[cell][ship.berth / 64] >> (ship.berth % 64) & 1U);
        return {static_cast<double>(covering), (is_hit ? 1 : 0) - covering / ship.left,
                (is_hit ? water.count(kind.margins[ship.berth]) : 0) - cleared / ship.left,
                is_beside - beside / ship.left};
    }

    void add_search(const Hidden& ship, const Surprise& surprise) {
        if (surprise.covering == 0 && surprise.beside == 0) {
            return;
        }
        const double hit = surprise.hit;
        const double covering = std::max(surprise.covering, 1.0);
        const std::array<double, search_terms> values{hit,
                                                      hit * ship.left,
                                                      hit * std::sqrt(ship.left),
                                                      hit * ship.left / covering,
                                                      hit * std::log(covering),
                                                      hit * unfound_.size(),
                                                      surprise.cleared,
                                                      surprise.beside};
        const double share_of_search = 1 / (search_ * ship.size * ship.size);
        double* term = terms_.data();
        for (const double by_size : {1.0, ship.size == smallest_ ? 1.0 : 0.0, 1.0 / ship.size}) {
            for (const double by_stage : {1.0, 1 / ships_unfound_, share_of_search}) {
                for (const double value : values) {
                    *term++ += by_size * by_stage * value;
                }
            }
        }
        add_to_fleet(hit);
    }

    void add_finishing(const Hidden& ship, const Surprise& surprise) {
        const double hit = surprise.hit;
        const double afloat = ship.size - ship.hits;
        const std::array<double, finishing_terms> values{hit,
                                                         hit * ship.left,
                                                         hit * surprise.covering,
                                                         hit * surprise.covering / ship.left,
                                                         hit / (ships_unfound_ + 1),
                                                         hit * unsunk_.size() / (afloat * (afloat + 1)),
                                                         surprise.cleared,
                                                         surprise.beside};
        double* term = &terms_[search_terms * search_weights + (ship.hits == 1 ? 0 : finishing_terms)];
        for (const double value : values) {
            *term++ += value;
        }
        add_to_fleet(hit);
    }

    /// What a hit is worth to a shooter that follows none up.
    void add_to_fleet(double hit) {
        terms_[terms_.size() - 2] += hit / cells_afloat_;
        terms_.back() += hit * unsunk_.size() / (cells_afloat_ * (cells_afloat_ + 1));
    }

    std::vector<Hidden> ships_;
    OpenWater unsunk_;   ///< Not fired at, and not beside a sunk ship.
    OpenWater unfound_;  ///< Nor on or beside one that is hit.
    std::vector<int> ship_at_;
    int smallest_ = max_board_side * max_board_side;
    double ships_unfound_ = 0;
    double search_ = 0;  ///< How hard they are to find.
    double cells_afloat_ = 0;
    std::array<double, term_count> terms_{};
};

LuckGauge::LuckGauge(const Berths& berths) : rules_(berths.rules()) {
    for (int index = 0; index < std::ssize(rules_.fleet); ++index) {
        const BerthSet none((berths.of_kind(index).size() + 63) / 64);
        Kind& kind = kinds_.emplace_back(
            Kind{none, std::vector(rules_.cell_count(), none), std::vector(rules_.cell_count(), none)});
        for (const Berth berth : berths.of_kind(index)) {
            const auto insert_into = [number = kind.margins.size()](BerthSet& set) {
                set[number / 64] |= std::uint64_t{1} << (number % 64);
            };
            insert_into(kind.all);
            CellSet margin;
            berths.block(berth, margin);
            for (const Cell cell : berths.cells(berth)) {
                insert_into(kind.covering[rules_.index(cell)]);
                margin.erase(cell);
            }
            std::vector<int>& cells = kind.margins.emplace_back();
            for (int cell = 0; cell < rules_.cell_count(); ++cell) {
                if (margin.contains(rules_.cell(cell))) {
                    insert_into(kind.beside[cell]);
                    cells.push_back(cell);
                }
            }
        }
    }
}

std::vector<float> LuckGauge::terms(const Fleet& fleet, std::span<const int> shots) const {
    Game game(*this, fleet);
    for (const int cell : shots) {
        game.fire(cell);
    }
    return game.terms();
}

}  // namespace seabattle::analysis
