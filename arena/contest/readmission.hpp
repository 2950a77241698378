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

/// Whether it was submitted to this store, and has been removed from it since.
bool is_removed(const store::Submissions& submissions, const model::Entrant& bot);

/// Marks a bot as absent if its files are gone, or under open entry if they have changed or it has been
/// removed. Throws InputError for any other change. `unwatched` are data files that may change from now on.
Absences readmit_all(const intake::Context& context, const host::Job& job, const store::Database& database,
                     model::Plan& plan, const std::vector<fs::path>& unwatched = {});

void note_absences(const intake::Context& context, const model::Plan& plan, const Absences& absences);

/// Whether scheduled matches are to be played under that plan, as when a bot is back.
bool has_matches_due(const store::Database& database, const model::Plan& plan);
}  // namespace seabattle::contest
