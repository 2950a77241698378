// Every place where a ship can lie, by number, with its cells and the places that cover each cell.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "protocol/berths.hpp"

namespace seabattle::inference {

/// Many short lists in one block of memory.
class Lists {
public:
    std::span<const int> operator[](int list) const {
        return {items_.data() + starts_[list], items_.data() + starts_[list + 1]};
    }
    int size() const { return static_cast<int>(starts_.size()) - 1; }

    void add(int item) { items_.push_back(item); }
    void end_list() { starts_.push_back(static_cast<int>(items_.size())); }

private:
    std::vector<int> items_;
    std::vector<int> starts_{0};
};

/// Numbers every berth of a rule set, kind by kind. Cells are numbered by Rules::index.
class BerthIndex {
public:
    explicit BerthIndex(const Rules& rules);

    const Rules& rules() const { return berths_.rules(); }
    const Berths& berths() const { return berths_; }
    int kind_count() const { return static_cast<int>(rules().fleet.size()); }
    int berth_count() const { return cells_.size(); }

    /// The berths of a kind run from first_berth(kind) up to first_berth(kind + 1).
    int first_berth(int kind) const { return first_berth_[kind]; }
    int kind(int berth) const { return kinds_[berth]; }
    Berth place(int berth) const { return berths_.of_kind(kind(berth))[berth - first_berth(kind(berth))]; }

    /// In rising order.
    std::span<const int> cells(int berth) const { return cells_[berth]; }
    std::span<const int> covering(int cell) const { return covering_[cell]; }

    /// The cells on which another ship may not lie if `cell` holds a ship.
    std::span<const int> neighbours(int cell) const { return neighbours_[cell]; }

    bool covers(int berth, int cell) const;

    /// The berth of this kind with these cells, in any order, or -1.
    int find(int kind, const Cells& ship) const;

private:
    Berths berths_;
    std::vector<int> first_berth_;
    std::vector<std::uint8_t> kinds_;
    Lists cells_;
    Lists neighbours_;
    std::vector<std::vector<int>> covering_;
};

}  // namespace seabattle::inference
