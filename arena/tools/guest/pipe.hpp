// A guest at the other end of the arena's own stdin and stdout.
#pragma once

#include "arena/intake/candidate.hpp"
#include "arena/tools/guest/guest.hpp"

namespace seabattle::tools {

inline constexpr int most_piped_lanes = 65'536;

/// Returns after the last game, or at the end of input. `terms` has no opponent yet.
void play_piped_guest(const intake::Context& context, GuestTerms terms,
                      const std::optional<intake::Candidate>& opponent);

}  // namespace seabattle::tools
