// When the roster's entries are renamed, joined or parted, a tournament's bots go with them, and keep their
// games.
#pragma once

#include <set>

#include "arena/model/plan.hpp"
#include "arena/store/submissions.hpp"

namespace seabattle::roster {

/// Its seeds and logs stay its own.
void rename_bot(model::Plan& plan, int number, const std::string& name, std::optional<int> version);

/// Gives each submitted bot the name, version and nickname that it has now. None retires, so one whose name
/// is taken goes by NAME@VERSION. Gives the names that have gained a bot.
std::set<std::string> follow_moves(const store::BotIndex& index, model::Plan& plan);

/// The same, for showing it.
model::Plan as_named_now(const store::Submissions& submissions, model::Plan plan);

}  // namespace seabattle::roster
