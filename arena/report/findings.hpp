// What a report says in words. All text is printable, and has no markup.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/report/headline.hpp"
#include "arena/report/results.hpp"

namespace seabattle::report {

/// The name of the bot in this place of the ranking, from 0.
std::string name_at(const Results& results, std::size_t place);

/// Nothing while a game can still come of it, as a bot that knew it could work out its opponents' seeds.
std::optional<std::string> published_seed(const model::Plan& plan);

/// The rules, and the kind and size of the tournament.
std::string extent(const Results& results);

/// The same, with its seed or that it is not complete.
std::string overview(const Results& results);

/// Which bot is the strongest, by how much and how surely.
Headline rating_headline(const Results& results);

/// For a headline that has named the first in rank: how far ahead it is, to the end of the sentence.
std::string lead_of_first(const Results& results);

/// How that bot has scored, where all the games are its own.
Headline score_headline(const Results& results, int bot);

/// The one bot in first place, once the tournament is complete.
std::optional<int> sole_winner(const Results& results);

/// What a reader must know before trusting the ratings.
std::vector<std::string> caveats(const model::Plan& plan, const stats::Summary& summary);

/// How well the first mover does, whoever it is. Empty with no games.
std::string first_move_finding(const stats::Summary& summary);

}  // namespace seabattle::report
