// The duel. Two groups of guns exchange fire in fixed steps of time. In each step both bots give every
// living unit a target, then all shots land together. The larger surviving share wins.
#pragma once

#include <array>
#include <string>

#include "protocol/json_fwd.hpp"

namespace seabattle::games::duel {

/// A reply with a target for this many units fits in a line, however its numbers are written.
inline constexpr int max_units = 5'000;
inline constexpr int max_steps = 10'000;

/// A record holds a target for each unit in each step.
inline constexpr int max_unit_steps = 4'000'000;

struct Side {
    int units = 50;
    double rate = 1;    ///< A unit's shots in one unit of time.
    double kill = 0.4;  ///< The chance that a shot destroys its target.
};

struct Rules {
    std::string name;
    std::array<Side, 2> sides;
    double step = 0.5;
    double duration = 10;

    /// The whole steps that fit in `duration`.
    int steps() const;
};

/// Throws InputError, starting with `source`.
Rules read_rules(const Json& json, const std::string& source, const std::string& default_name);
Json write_rules(const Rules& rules);

}  // namespace seabattle::games::duel
