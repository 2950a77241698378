// A knockout with a match for third place, by itself or after groups. Its rounds are the last of the plan,
// and the order of their pairings is that of the bracket.
#pragma once

#include <vector>

#include "arena/formats/rounds/scoreboard.hpp"

namespace seabattle::formats {

/// The seed, from 0, at each place of the smallest bracket for that many bots. The best two can meet only in
/// the final, and the seeds that nobody has are the byes of the best.
std::vector<int> bracket_of(std::size_t bots);

std::string knockout_round_title(std::size_t pairings);

/// A bye if either is nobody.
model::Pairing pairing_of(const model::Plan& plan, int one, int other);

/// The pairings of a round in which a loser goes out. One that is still drawn after all its extra games goes
/// to the better seed.
std::vector<PairingResult> elimination_results(const model::Plan& plan, const Scoreboard& board,
                                               std::size_t round);

/// Adds extra games to each drawn pairing of the plan's last round. False if there is none.
bool add_extra_games(model::Plan& plan, const Scoreboard& board);

/// Starts the knockout between these bots, the best first, or takes it a step further: extra games, or the
/// next round. It begins at round `first` of the plan. False once it is over.
bool schedule_knockout(model::Plan& plan, const Scoreboard& board, std::size_t first,
                       const std::vector<int>& seeds);

/// Adds the knockout's rounds, and gives each bot in it a place below 0.
void add_knockout(RoundsOutcome& outcome, const model::Plan& plan, const Scoreboard& board,
                  std::size_t first);

}  // namespace seabattle::formats
