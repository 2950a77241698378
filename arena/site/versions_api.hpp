// An entrant's stored versions: downloading one, and putting one back into play.
#pragma once

#include <map>
#include <mutex>

#include "arena/site/ladder_visit.hpp"

namespace seabattle::site {

/// Each takes NAME@VERSION, from its entrant or the organiser. Safe to share between threads.
class VersionsApi {
public:
    Response download(const LadderVisit& visit, const std::string& given);
    static Response choose(const LadderVisit& visit, const std::string& given);

private:
    std::mutex mutex_;

    /// By visitor. A zip may be large, and is held in memory until it has been sent.
    std::map<std::string, std::weak_ptr<const std::string>> downloads_;
};

}  // namespace seabattle::site
