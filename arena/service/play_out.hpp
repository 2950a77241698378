// The part that `run`, `compare` and `resume` share: play what a tournament lacks, then report.
#pragma once

#include "arena/service/context.hpp"
#include "arena/service/report.hpp"

namespace seabattle::service {

/// Reports after an interrupt too. Whatever it throws, the finished matches are kept.
Standings play_out(const Context& context, store::Database& database, int jobs);

/// Tells the store of submitted bots that this tournament needs its bots' files.
void note_stored_bots(const store::Submissions& submissions, const store::Database& database);

}  // namespace seabattle::service
