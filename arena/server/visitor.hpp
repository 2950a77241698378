// Who is asking, and so what they may see.
#pragma once

#include <string>

#include "arena/model/plan.hpp"
#include "arena/server/http.hpp"
#include "arena/store/invites.hpp"

namespace seabattle::server {

/// Only a ladder has tokens. Everybody is a `reader` of any other tournament, and sees all that its report
/// and its export hold.
enum class Role { reader, anonymous, entrant, organiser };

struct Visitor {
    Role role = Role::anonymous;
    std::string name;  ///< Of an entrant.

    bool sees_all() const { return role == Role::reader || role == Role::organiser; }

    /// Throws a 401 for the anonymous.
    void require_token() const;
};

/// Throws a 401 for a token that is wrong, or revoked.
Visitor identify(const Request& request, const model::Plan& plan, const store::Invites& invites);

}  // namespace seabattle::server
