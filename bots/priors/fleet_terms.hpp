// The terms that a fleet is weighed by: the berth of each ship, and how each two ships lie to each other.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "bots/inference/berth_index.hpp"

namespace seabattle::bots {

namespace relation {
enum : int {
    far,
    two_apart,  // Two cells of water lie between the ships.
    one_apart,  // The first of five, for one to five or more cells that are next to both.
    corner = one_apart + 5,
    in_line,    // They share one side of a cell, and point the same way.
    crosswise,  // The same, pointing different ways.
    alongside,  // The first of two, for two and for more shared sides.
    clash = alongside + 2,
    count,
};
}  // namespace relation

/// By term. A legal fleet is as likely as the product of the weights of its terms. Empty if all fleets are
/// alike.
using Weights = std::vector<double>;

/// A fleet without its mines: the berth of each ship.
using Layout = std::vector<int>;

/// Numbers the terms of a rule set: first the berths, then each relation of each two kinds.
class FleetTerms {
public:
    explicit FleetTerms(const Rules& rules);

    const inference::BerthIndex& berth_index() const { return berth_index_; }
    const Rules& rules() const { return berth_index_.rules(); }
    int berth_count() const { return berth_index_.berth_count(); }
    int count() const { return berth_count() + static_cast<int>(pairs_.size()); }

    /// False for rules with so many berths that every two ships are taken to be far apart.
    bool has_relations() const { return table_.size() > 1; }

    int pair_term(int a, int b) const { return berth_count() + table_[rows_[a] + columns_[b]]; }

    struct Pair {
        int first_kind;
        int second_kind;
        int relation;
    };

    /// For a term from berth_count() on.
    const Pair& pair(int term) const { return pairs_[term - berth_count()]; }

    /// Calls `visit` with each term that one ship of the layout would be part of if it lay on `berth`.
    template <typename Visit>
    void for_each_term(const Layout& layout, std::size_t ship, int berth, Visit visit) const {
        visit(berth);
        for (std::size_t other = 0; other < layout.size(); ++other) {
            if (other != ship) {
                visit(pair_term(layout[other], berth));
            }
        }
    }

    /// The berths that the other ships leave to this one, its own among them.
    std::vector<int> free_berths(const Layout& layout, std::size_t ship) const;

    /// Where one of the board's symmetries takes a berth's cells, in order.
    Cells image(int berth, int symmetry) const;

    /// Empty if the fleet does not belong to these rules.
    Layout layout_of(const Fleet& fleet) const;
    Fleet fleet_of(const Layout& layout) const;

private:
    void tabulate(std::span<const int> examples);

    inference::BerthIndex berth_index_;
    std::vector<Pair> pairs_;
    std::vector<Berth> places_;
    std::vector<std::uint16_t> table_{0};  ///< By two outlines and the step between them.
    std::vector<int> rows_;
    std::vector<int> columns_;
};

}  // namespace seabattle::bots
