// Who is invited to a folder's site. Only the hashes of their tokens are kept. docs/reference/files.md has
// the format.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/site/site_file.hpp"
#include "arena/store/submissions.hpp"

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

    /// Those of them that mean this entrant, who may have been renamed or joined with others since.
    std::vector<std::string> links_of(const store::Submissions& submissions, const std::string& name) const;

    std::string url;  ///< Where the site was last served. Empty if it never was.
    std::vector<Invite> invites;
};

using Invites = SiteFile<InviteList>;

}  // namespace seabattle::site
