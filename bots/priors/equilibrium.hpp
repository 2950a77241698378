// The way to hide that self-play found hardest to search, which is also the prior that leaves no good place
// to hide. docs/internals/expert.md has the method.
#pragma once

#include <optional>

#include "bots/priors/fleet_terms.hpp"

namespace seabattle::bots {

/// Whether the rules have the board, the ships and the rule on touching of this preset.
bool is_like_preset(const Rules& rules, std::string_view name);

/// Terms that differ only by a symmetry of the board, or by the names of ships, are of one class.
struct TermClasses {
    explicit TermClasses(const FleetTerms& terms);

    int count = 0;
    std::vector<int> of_term;  ///< The numbers do not depend on the order in which the rules list the ships.
};

/// By term, the logs of the weights. Nothing for rules unlike any preset, where the safe choice is uniform.
std::optional<std::vector<double>> equilibrium_logs(const FleetTerms& terms);

/// The same as a shooter's prior for the first game of a match, with the fleets that would exploit it mixed
/// in.
std::optional<std::vector<double>> first_prior_logs(const FleetTerms& terms);

}  // namespace seabattle::bots
