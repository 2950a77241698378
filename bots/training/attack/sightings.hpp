// What the lines of `seabattle export` show of one bot.
#pragma once

#include <iosfwd>
#include <string>

#include "bots/placers/search_orders.hpp"
#include "bots/priors/fleet_terms.hpp"

namespace seabattle::training {

/// One game of the target.
struct Sighting {
    int game = 0;  ///< From 0 in its match.
    bots::Layout layout;
    std::vector<int> shots_at_it;  ///< Its opponent's, in order.
    bots::SearchOrder order;       ///< Of its own shots. Empty if it fired none.
};

/// In the order of the lines, which keep a match's games together. Games without the target, or in which a
/// fleet is missing, are left out. Throws InputError.
std::vector<Sighting> read_sightings(std::istream& lines, const bots::FleetTerms& terms,
                                     const std::string& target);

}  // namespace seabattle::training
