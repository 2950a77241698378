// Who is invited to a folder's site. Only the hashes of their tokens are kept. docs/reference/files.md has
// the format.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/site/site_file.hpp"

namespace seabattle::site {

struct Invite {
    std::optional<std::string> name;  ///< The organiser has none.
    std::string token_hash;
    std::string invited;  ///< As utc_text() gives it.
};

struct InviteList {
    static constexpr const char* file = "invites.json";
    static constexpr int format = 1;
    static InviteList from_json(const Json& json);
    Json to_json() const;

    std::optional<Invite> holder_of(const std::string& token) const;

    /// Of the entrants.
    std::vector<std::string> names() const;

    std::string url;  ///< Where the site was last served. Empty if it never was.
    std::vector<Invite> invites;
};

using Invites = SiteFile<InviteList>;

}  // namespace seabattle::site
