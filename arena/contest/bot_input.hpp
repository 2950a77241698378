// The lines that a bot was sent, written again from its stored match.
#pragma once

#include <string>

#include "arena/matches/seat.hpp"
#include "arena/matches/seeds.hpp"
#include "arena/model/match_record.hpp"
#include "arena/model/plan.hpp"

namespace seabattle::contest {

/// From the seat's latest `hello` to the end of that game of the match, which must not be an abandoned one.
/// They are plain lines, whether or not the match was played in a lane. Without the match's request state,
/// the bot is taken to have wanted the board, unless it is a level, and to have used no time.
std::string bot_input(const model::Plan& plan, const games::Game& game, const model::MatchRecord& match,
                      std::size_t number, int seat);

/// How a match was set up.
struct MatchOrigin {
    const games::Game& game;
    matches::MatchTerms terms;
    matches::MatchSeeds seeds;
    bool is_level = false;  ///< Of the bot whose input is wanted.
};

/// The same for a match of no tournament.
std::string bot_input(const MatchOrigin& origin, const model::MatchRecord& match, std::size_t number,
                      int seat);

}  // namespace seabattle::contest
