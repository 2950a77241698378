// A bracket of pairings, drawn for a terminal and for a web page.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace seabattle::report {

struct BracketSide {
    std::string name;  ///< Untrusted. Empty where there is no bot, or none yet.
    std::string points;
    bool is_winner = false;
    bool is_withdrawn = false;
};

struct BracketPairing {
    std::array<BracketSide, 2> sides;
    bool is_bye = false;
    std::string remark;
    std::string title;
};

/// It has half as many pairings as the round before, whose winners meet; or as many, and then each winner is
/// the second side of the next pairing.
struct BracketRound {
    std::string title;
    std::vector<BracketPairing> pairings;
    std::optional<BracketPairing> aside;  ///< One that leads nowhere, such as that for third place.
};

struct Bracket {
    std::string title;                 ///< Empty where it is the only one.
    std::vector<BracketRound> rounds;  ///< The last has one pairing.
};

/// Of the last four rounds, so that it fits a screen.
std::string bracket_text(const Bracket& bracket);
std::string bracket_html(const Bracket& bracket);

/// The pairings of one round, side by side.
std::string pairings_html(const BracketRound& round);

}  // namespace seabattle::report
