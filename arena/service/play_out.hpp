// The part that all commands which play a tournament share: play what a tournament lacks, then report.
#pragma once

#include "arena/service/context.hpp"
#include "arena/service/report.hpp"

namespace seabattle::service {

/// Fills in what every new plan has: the versions, and a first stage with the seed, random if none is given.
store::Database create_tournament(const fs::path& folder, model::Plan plan,
                                  const std::optional<std::string>& seed);

/// Such as `seabattle resume DIR`.
std::string command_to_go_on(const store::Database& database);

/// Reports after an interrupt too. Whatever it throws, the finished matches are kept.
Standings play_out(const Context& context, store::Database& database, int jobs);

/// Tells the store of submitted bots that this tournament needs its bots' files.
void note_stored_bots(const store::Submissions& submissions, const store::Database& database);

}  // namespace seabattle::service
