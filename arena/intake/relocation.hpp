// Finds a stored entrant's files again when they have been moved.
#pragma once

#include "arena/model/entrant.hpp"
#include "arena/store/submissions.hpp"

namespace seabattle::intake {

/// The bot with every path below `from` put below `to`.
model::Entrant moved(model::Entrant bot, const fs::path& from, const fs::path& to);

/// For a bot whose files are in the store of bots, which may have moved. Throws InputError if a submitted
/// bot's are neither there nor where they were.
void follow_store(const store::Submissions& submissions, model::Entrant& bot);

/// For a bot that was moved or copied together with its results. It is taken from its new place only if it is
/// no longer whole at the old one, and its code at the new one is the same.
void follow_project(const fs::path& results_folder, model::Entrant& bot);

}  // namespace seabattle::intake
