// The part that all commands which play a tournament share: play what a tournament lacks, then report.
#pragma once

#include "arena/service/context.hpp"
#include "arena/service/report.hpp"
#include "arena/service/scorekeeper.hpp"

namespace seabattle::service {

/// Fills in what every new plan has: the versions, and a first stage with the seed, random if none is given.
store::Database create_tournament(const fs::path& folder, model::Plan plan,
                                  const std::optional<std::string>& seed);

/// Such as `seabattle resume DIR`.
std::string command_to_go_on(const store::Database& database);

/// One turn at a ladder that is kept playing. Its rounds are short, so that a newcomer need not wait long.
struct Stint {
    std::optional<Scorekeeper>& keeper;  ///< Lasts from turn to turn, to spare a pass over all the games.
    std::function<bool()> should_end;    ///< Is asked after each round.
};

/// Reports after an interrupt too. Whatever it throws, the finished matches are kept.
Standings play_out(const Context& context, store::Database& database, int jobs, const Stint* stint = nullptr);

/// Tells the store of submitted bots that this tournament needs its bots' files.
void note_stored_bots(const store::Submissions& submissions, const store::Database& database);

}  // namespace seabattle::service
