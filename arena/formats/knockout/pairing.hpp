// A knockout with a match for third place, by itself or after groups. Its rounds are the last of the plan,
// and the order of their meetings is that of the bracket.
#pragma once

#include <vector>

#include "arena/formats/rounds/scoreboard.hpp"

namespace seabattle::formats {

/// The seed, from 0, at each place of the smallest bracket for that many bots. The best two can meet only in
/// the final, and the seeds that nobody has are the byes of the best.
std::vector<int> bracket_of(std::size_t bots);

/// Starts the knockout between these bots, the best first, or takes it a step further: extra games, or the
/// next round. It begins at round `first` of the plan. False once it is over.
bool schedule_knockout(model::Plan& plan, const Scoreboard& board, std::size_t first,
                       const std::vector<int>& seeds);

/// Adds the knockout's rounds, and gives each bot in it a place below 0.
void add_knockout(Contest& contest, const model::Plan& plan, const Scoreboard& board,
                  std::size_t first);

}  // namespace seabattle::formats
