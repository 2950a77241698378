// What is at each address of the site. docs/http-api.md lists them.
#pragma once

#include "arena/server/address.hpp"
#include "arena/server/review_api.hpp"
#include "arena/server/standings_api.hpp"
#include "arena/service/running_ladder.hpp"

namespace seabattle::server {

class Site {
public:
    /// `ladder` is null where the site only shows results. Both must outlive it.
    Site(const service::LiveResults& live, service::RunningLadder* ladder, OriginGuard guard, bool is_open,
         const StopToken& stop);

    /// A Handler.
    Answer answer(const Request& request);

private:
    Answer answer_api(const Request& request);

    const service::LiveResults& live_;
    service::RunningLadder* ladder_;
    OriginGuard guard_;
    bool is_open_;
    store::Invites invites_;
    std::map<std::vector<std::string>, Response> files_;
    StandingsApi standings_;
    ReviewApi reviews_;
};

}  // namespace seabattle::server
