#include "tests/support/sanitized.hpp"

namespace seabattle::test {

#ifdef SEABATTLE_SANITIZED
const bool sanitized = true;
#else
const bool sanitized = false;
#endif

}  // namespace seabattle::test
