#include "bots/shooters/cover.hpp"

#include <array>

namespace seabattle::bots {
namespace {

class Matching {
public:
    Matching(const inference::Evidence& evidence, int kind) : cells_(evidence.rules().cell_count()) {
        for (const int berth : evidence.live(kind)) {
            if (evidence.struck(berth) == 0) {
                const std::span<const int> ends = evidence.berth_index().cells(berth);
                cells_[ends[0]].links[cells_[ends[0]].degree++] = ends[1];
                cells_[ends[1]].links[cells_[ends[1]].degree++] = ends[0];
            }
        }
        for (int cell = 0; cell < std::ssize(cells_); ++cell) {
            if (mate(cell) < 0) {
                augment(cell, cell);
            }
        }
    }

    int mate(int cell) const { return cells_[cell].mate; }
    std::span<const int> links(int cell) const {
        return std::span(cells_[cell].links).first(cells_[cell].degree);
    }

private:
    struct Vertex {
        std::array<int, 4> links{};
        int degree = 0;
        int mate = -1;
        int seen_by = -1;
    };

    bool augment(int cell, int search) {
        for (const bool displacing : {false, true}) {
            for (const int other : links(cell)) {
                Vertex& vertex = cells_[other];
                if (vertex.seen_by == search || (vertex.mate >= 0) != displacing) {
                    continue;
                }
                vertex.seen_by = search;
                if (!displacing || augment(vertex.mate, search)) {
                    vertex.mate = cell;
                    cells_[cell].mate = other;
                    return true;
                }
            }
        }
        return false;
    }

    std::vector<Vertex> cells_;
};

}  // namespace

// A cell that some maximum matching leaves out is in no minimum cover, and its neighbours are in all of them.
std::vector<Cover> minimum_covers(const inference::Evidence& evidence, int kind) {
    const Matching matching(evidence, kind);
    std::vector<Cover> covers(evidence.rules().cell_count(), Cover::in_some);
    std::vector<int> left_out;
    const auto leave_out = [&](int cell) {
        if (covers[cell] != Cover::in_none) {
            covers[cell] = Cover::in_none;
            left_out.push_back(cell);
        }
    };
    for (int cell = 0; cell < std::ssize(covers); ++cell) {
        if (matching.mate(cell) < 0) {
            leave_out(cell);
        }
    }
    while (!left_out.empty()) {
        const int cell = left_out.back();
        left_out.pop_back();
        for (const int other : matching.links(cell)) {
            covers[other] = Cover::in_all;
            leave_out(matching.mate(other));
        }
    }
    return covers;
}

}  // namespace seabattle::bots
