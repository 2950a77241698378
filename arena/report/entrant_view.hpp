// What an entrant sees of their own bot, in the same tables on their feedback page and on the site.
#pragma once

#include <string>
#include <vector>

#include "arena/report/headline.hpp"
#include "arena/report/results.hpp"
#include "arena/report/table.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle::report {

/// The bots that were submitted under this name, the latest first.
std::vector<int> versions_of(const model::Plan& plan, const std::string& name);

/// How a bot stands, in words that follow its name.
Headline bot_standing(const Results& results, int bot);

/// The tables of an entrant's page about the bot of that name, which is `bot` unless it never played. Those
/// of its `forfeits` that are its own are among them.
std::vector<Table> entrant_tables(const Results& results, const std::string& name, std::optional<int> bot,
                                  const Table& forfeits);

/// An entrant's versions, and the figures and charts of the one that is ranked. site/web/api.js describes it.
Json entrant_data(const Results& results, const std::string& name);

/// Without what the other bot wrote, or what is said of its fault.
games::GameRecord seen_from(int seat, games::GameRecord record);

}  // namespace seabattle::report
