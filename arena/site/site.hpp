// What is at each address of the site. docs/reference/http-api.md lists them.
#pragma once

#include "arena/site/address.hpp"
#include "arena/site/learn/api.hpp"
#include "arena/site/play/api.hpp"
#include "arena/site/practice/api.hpp"
#include "arena/site/review_api.hpp"
#include "arena/site/standings_api.hpp"
#include "arena/site/versions_api.hpp"
#include "arena/site/web_files.hpp"

namespace seabattle::site {

class Site {
public:
    /// What the parts refer to must outlive it.
    Site(const SiteParts& parts, OriginGuard guard, bool is_open);

    /// A Handler.
    Answer answer(const Request& request);

private:
    struct Call;

    /// In `path`, which follows /api, `*` stands for any one part, and `**` for all the rest.
    struct Route {
        std::string method;
        std::string path;
        std::function<Answer(const Call&)> answer;
    };

    std::vector<Route> result_routes();
    std::vector<Route> ladder_routes();
    std::vector<Route> practice_routes();

    SiteParts parts_;
    OriginGuard guard_;
    bool is_open_;
    WebFiles files_{"site.html"};
    StandingsApi standings_;
    ReviewApi reviews_;
    VersionsApi versions_;
    InstalledApi installed_;
    PracticeApi practice_;
    PlayApi play_;
    std::vector<Route> routes_;
};

}  // namespace seabattle::site
