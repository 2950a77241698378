// The part that all commands which play a tournament share: play what a tournament lacks, then report.
#pragma once

#include "arena/contest/scorekeeper.hpp"
#include "arena/contest/standings.hpp"
#include "arena/intake/context.hpp"

namespace seabattle::contest {

/// Fills in what every new plan has: the versions, and a first stage with the seed, random if none is given.
store::Database create_tournament(const fs::path& folder, model::Plan plan,
                                  const std::optional<std::string>& seed);

/// Such as `seabattle resume DIR`.
std::string command_to_go_on(const store::Database& database);

struct PlayTerms {
    int jobs = 1;

    /// If given, little is scheduled at once, and it is asked after each round whether to make way for
    /// newcomers.
    std::function<bool()> should_end;
};

/// Brings the keeper up to date, and heeds an interrupt meanwhile.
void read_stored_matches(const intake::Context& context, const store::Database& database,
                         Scorekeeper& keeper);

/// Reports after an interrupt too. Whatever it throws, the finished matches are kept. `keeper` may have had
/// some of the stored matches already.
Standings play_out(const intake::Context& context, store::Database& database, Scorekeeper& keeper,
                   const PlayTerms& terms);

inline Standings play_out(const intake::Context& context, store::Database& database, int jobs) {
    Scorekeeper keeper(database);
    return play_out(context, database, keeper, {jobs});
}
/// Tells the store of submitted bots that this tournament needs its bots' files.
void note_stored_bots(const store::Submissions& submissions, const store::Database& database);

}  // namespace seabattle::contest
