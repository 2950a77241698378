// Invites entrants to a private site, and takes invitations back.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/site/invites.hpp"
#include "arena/store/submissions.hpp"

namespace seabattle::site {

struct InviteRequest {
    fs::path folder;
    std::vector<std::string> names;  ///< As they were typed.
    bool organiser = false;
    bool replaces = false;  ///< If not, those who have a link keep it.
};

struct Invitation {
    std::optional<std::string> name;  ///< Made legal. The organiser has none.
    std::string token;                ///< It is stored nowhere. Empty for one who keeps their link.
    bool replaces = false;            ///< An earlier token, which fails from now on.
};

/// Each of these throws InputError, and then changes nothing.
std::vector<Invitation> invite(const store::Submissions& submissions, const InviteRequest& request);

/// Their bots play on. Gives whose tokens were revoked.
std::vector<Invite> revoke(const store::Submissions& submissions, const InviteRequest& request);

/// Refuses a folder that takes no uploads, for a deadline that was given.
void require_uploads(const fs::path& folder);

InviteList invites_of(const fs::path& folder);

}  // namespace seabattle::site
