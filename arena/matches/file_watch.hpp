// Keeps the games of two different bots from mixing under one name.
//
// A bot's code must never change. Its data must not change between runs; while it plays unconfined, a change
// cannot be told from its own writing, and so ends the watch on that file. Safe to call from any thread.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/model/entrant.hpp"
#include "arena/support/files.hpp"

namespace seabattle::matches {

/// Why the bot is not the one that entered, by its code or a missing folder, and the cure. Nothing if it is.
std::optional<std::string> code_complaint(const model::Entrant& bot);

/// Whether its folder or a file of its code is missing.
bool is_gone(const model::Entrant& bot);

/// The same as code_complaint for its data, which it may write itself: the cure says how to stop watching it.
std::optional<std::string> data_complaint(const model::Entrant& bot);

/// For a bot in play. Throws a runtime_error if something has changed that it cannot have written itself.
void require_unchanged(const model::Entrant& bot);

/// The paths in `Entrant::data` that have changed or gone.
std::vector<std::string> changed_data(const model::Entrant& bot);

/// Takes one of those paths out of `Entrant::data`.
void unwatch(model::Entrant& bot, const std::string& file);

}  // namespace seabattle::matches
