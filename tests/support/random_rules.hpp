// Random rule sets, for property tests and the soak test.
#pragma once

#include "protocol/random.hpp"
#include "protocol/rules.hpp"

namespace seabattle::test {

/// A legal rule set, from the whole range that a rules file allows. Most boards are small.
Rules random_rules(Random& random);

}  // namespace seabattle::test
