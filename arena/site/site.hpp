// What is at each address of the site. docs/reference/http-api.md lists them.
#pragma once

#include "arena/site/address.hpp"
#include "arena/site/review_api.hpp"
#include "arena/site/standings_api.hpp"
#include "arena/site/versions_api.hpp"

namespace seabattle::site {

class Site {
public:
    /// What the parts refer to must outlive it.
    Site(const SiteParts& parts, OriginGuard guard, bool is_open);

    /// A Handler.
    Answer answer(const Request& request);

private:
    Answer answer_api(const Request& request);

    SiteParts parts_;
    OriginGuard guard_;
    bool is_open_;
    std::map<std::vector<std::string>, Response> files_;
    StandingsApi standings_;
    ReviewApi reviews_;
    VersionsApi versions_;
};

}  // namespace seabattle::site
