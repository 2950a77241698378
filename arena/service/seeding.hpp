// Puts a field in the order of an earlier tournament's ranking.
#pragma once

#include "arena/service/run.hpp"

namespace seabattle::service {

/// Adds the submitted bots if the request enters them, or the earlier tournament's own if it names no others.
/// Neither brings in a bot that was withdrawn from it.
void seed_field(const Context& context, RunRequest& request);

}  // namespace seabattle::service
