// Before a stored tournament goes on: finds its bots again, and makes sure that they are those that entered.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "arena/intake/context.hpp"
#include "arena/store/database.hpp"

namespace seabattle::contest {

/// Why each bot cannot play, by its index.
using Absences = std::map<int, std::string>;

/// Whether the others can go on when a bot leaves. Shards must agree, and an early stop needs every match.
bool can_do_without_a_bot(const model::Settings& settings);

/// Marks a bot as absent if its files are gone, or on a ladder if they have changed. Throws InputError for
/// any other change. `unwatched` are data files that may change from now on.
Absences readmit_all(const intake::Context& context, const host::Job& job, const store::Database& database,
                     model::Plan& plan, const std::vector<fs::path>& unwatched = {});

void note_absences(const intake::Context& context, const model::Plan& plan, const Absences& absences);

/// Whether these are grades that lack games of a bot which was withdrawn or absent, and may be back.
bool has_open_grades(const store::Database& database, model::Plan plan);

/// A tournament is no longer complete once a bot that has matches left to play is back.
void reopen_if_due(const store::Database& database, model::Plan& plan);

}  // namespace seabattle::contest
