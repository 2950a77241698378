// Points and tie-breaks, for a Swiss tournament and for groups. docs/reference/formats.md defines them.
#pragma once

#include <span>
#include <vector>

#include "arena/formats/rounds/results.hpp"

namespace seabattle::formats {

/// A bot's line in such a table. A pairing is worth 1, ½ or 0 points.
struct PointsRow {
    int bot = 0;
    double points = 0;
    double buchholz = 0;          ///< The points of its opponents.
    double sonneborn_berger = 0;  ///< The same, each times its own points from that pairing.
    double among_equals = 0;      ///< Its points against bots with its own number of points.
    stats::Mean score;            ///< Over its games.
    int byes = 0;                 ///< And pairings that it won without play.
};

/// By bot, from the pairings that are decided.
std::vector<PointsRow> points_table(const model::Plan& plan, std::span<const RoundResults> rounds);

}  // namespace seabattle::formats
