// Puts the bots in the order of an earlier tournament's ranking.
#pragma once

#include "arena/contest/run.hpp"

namespace seabattle::contest {

/// Adds the submitted bots if the request enters them, or the earlier tournament's own if it names no others.
/// Neither brings in a bot that was withdrawn from it.
void seed_entries(const intake::Context& context, RunRequest& request);

}  // namespace seabattle::contest
