// Whether this build has a sanitizer.
#pragma once

namespace seabattle::test {

/// Sanitizers slow play tenfold or more, so tests that play much play less under them.
extern const bool sanitized;

}  // namespace seabattle::test
