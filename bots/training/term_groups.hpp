// Ties the weights of like terms together, so that few games say much about all of them.
#pragma once

#include "bots/priors/equilibrium.hpp"

namespace seabattle::training {

/// A term's log weight is the sum of its groups' values. Its groups are its class, and then for a berth each
/// of its cells, up to symmetry, and for a pair its relation, whatever the ships.
class TermGroups {
public:
    explicit TermGroups(const bots::FleetTerms& terms);

    int count() const { return count_; }
    std::span<const int> of(int term) const { return groups_[term]; }
    const bots::TermClasses& classes() const { return classes_; }

    /// By term, from `values` by group.
    std::vector<double> logs(std::span<const double> values) const;

private:
    bots::TermClasses classes_;
    inference::Lists groups_;
    int count_;
};

}  // namespace seabattle::training
