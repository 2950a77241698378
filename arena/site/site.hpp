// What is at each address of the site. docs/reference/http-api.md lists them.
#pragma once

#include "arena/site/address.hpp"
#include "arena/site/review_api.hpp"
#include "arena/site/running_ladder.hpp"
#include "arena/site/standings_api.hpp"

namespace seabattle::site {

class Site {
public:
    /// `ladder` is null where the site only shows results. Both must outlive it.
    Site(const LiveResults& live, RunningLadder* ladder, OriginGuard guard, bool is_open,
         const StopToken& stop);

    /// A Handler.
    Answer answer(const Request& request);

private:
    Answer answer_api(const Request& request);

    const LiveResults& live_;
    RunningLadder* ladder_;
    OriginGuard guard_;
    bool is_open_;
    Invites invites_;
    std::map<std::vector<std::string>, Response> files_;
    StandingsApi standings_;
    ReviewApi reviews_;
};

}  // namespace seabattle::site
