// A person places their fleet, ship by ship.
#pragma once

#include "protocol/fleet.hpp"
#include "protocol/random.hpp"

namespace seabattle::tools {

/// Asks for each ship and mine. Nothing means that the whole fleet is left to the referee.
/// Throws EndOfInput or Resignation.
std::optional<Fleet> ask_for_fleet(const Rules& rules, Random& random);

}  // namespace seabattle::tools
