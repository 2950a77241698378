// Whether this build has a sanitizer.
#pragma once

namespace seabattle::test {

/// Sanitizers slow play tenfold or more, so tests that play much play less under them.
#ifdef SEABATTLE_SANITIZED
inline constexpr bool sanitized = true;
#else
inline constexpr bool sanitized = false;
#endif

}  // namespace seabattle::test
