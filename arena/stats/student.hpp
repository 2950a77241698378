// Student's t distribution, which is the normal one at infinite `freedom`, and Fisher's F.
#pragma once

#include <limits>

namespace seabattle::stats {

inline constexpr double infinite_freedom = std::numeric_limits<double>::infinity();

/// How many standard errors a two-sided interval reaches.
double critical_value(double freedom, double confidence);

double chance_below(double freedom, double value);

/// The value that F stays below with that chance.
double critical_ratio(double freedom_above, double freedom_below, double chance);
}  // namespace seabattle::stats
