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

    /// If given, it is called about ten times a second, and says whether it has changed the plan.
    std::function<bool()> revise;
};

/// Brings the keeper up to date, or makes one if it cannot follow. It heeds an interrupt meanwhile.
void read_stored_matches(const intake::Context& context, const store::Database& database,
                         std::optional<Scorekeeper>& keeper);

/// Reports after an interrupt too. Whatever it throws, the finished matches are kept. If another process
/// changes the plan, the unfinished ones begin again under the new plan. `keeper` may have had some of the
/// stored matches already.
Standings play_out(const intake::Context& context, store::Database& database, const PlayTerms& terms,
                   std::optional<Scorekeeper> keeper = std::nullopt);

/// Tells the store of submitted bots that this tournament needs its bots' files.
void note_stored_bots(const store::Submissions& submissions, const store::Database& database);

}  // namespace seabattle::contest
