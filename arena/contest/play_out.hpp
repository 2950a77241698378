// The part that all commands which play a tournament share: play what a tournament lacks, then report.
#pragma once

#include "arena/intake/context.hpp"
#include "arena/contest/standings.hpp"
#include "arena/contest/scorekeeper.hpp"

namespace seabattle::contest {

/// Fills in what every new plan has: the versions, and a first stage with the seed, random if none is given.
store::Database create_tournament(const fs::path& folder, model::Plan plan,
                                  const std::optional<std::string>& seed);

/// Such as `seabattle resume DIR`.
std::string command_to_go_on(const store::Database& database);

/// One turn at a ladder that is kept playing. Its rounds are short, so that a newcomer need not wait long.
struct LadderRun {
    std::optional<Scorekeeper>& keeper;  ///< Lasts from turn to turn, to spare a pass over all the games.
    std::function<bool()> should_end;    ///< Is asked after each round.
};

/// Reports after an interrupt too. Whatever it throws, the finished matches are kept.
Standings play_out(const intake::Context& context, store::Database& database, int jobs, const LadderRun* stint = nullptr);

/// Tells the store of submitted bots that this tournament needs its bots' files.
void note_stored_bots(const store::Submissions& submissions, const store::Database& database);

}  // namespace seabattle::contest
