// Who is asking, and so what they may see.
#pragma once

#include <string>

#include "arena/model/plan.hpp"
#include "arena/site/http.hpp"
#include "arena/site/invites.hpp"

namespace seabattle::site {

enum class Role { anonymous, entrant, organiser };

struct Visitor {
    Role role = Role::anonymous;
    std::string name;  ///< Of an entrant.
    /// All that the report and the export hold: the organiser does, and everybody where nothing is private.
    bool sees_every_game = false;
    std::string link;  ///< The name that they were invited under, which their uploads are filed by.
    std::vector<std::string> names;  ///< All that they have had, as the roster may rename and join entrants.

    bool goes_by(const std::string& other) const { return std::ranges::count(names, other) > 0; }

    bool is_organiser() const { return role == Role::organiser; }

    /// Each throws a 401 for the anonymous: the first always, and the second if the games are private.
    void require_token() const;
    void require_sight_of_games() const;

    /// The same, and a 403 for an entrant.
    void require_organiser() const;
};

/// Throws a 401 for a token that is wrong, or revoked. With `is_open`, everybody sees every game.
Visitor identify(const Request& request, const model::Plan& plan, const Invites& invites,
                 const store::Submissions& submissions, bool is_open);

}  // namespace seabattle::site
