// A sitting whose person is in a browser. The page is sent the game's messages so far, which are all that a
// bot would know, and answers as a bot would. web/play/state.js describes the rest.
#pragma once

#include "arena/site/practice/sessions.hpp"
#include "arena/tools/play/sitting.hpp"

namespace seabattle::site {

/// `choice` is the name by which the page asked for this opponent.
void play_in_browser(const SessionSide& side, const tools::SittingRequest& request,
                     const std::string& choice);

/// What the page needs to draw a fleet, and to show where a ship would fit.
Json rules_for_page(const games::BattleshipGame& game);

}  // namespace seabattle::site
