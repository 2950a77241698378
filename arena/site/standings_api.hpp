// The standings, as the page draws them and as leaderboard.json has them.
#pragma once

#include <future>
#include <mutex>

#include "arena/site/live_results.hpp"
#include "arena/site/visitor.hpp"

namespace seabattle::site {

using SnapshotPointer = std::shared_ptr<const Snapshot>;

/// Each answer is made once for a snapshot, however many ask for it. Safe to share between threads.
class StandingsApi {
public:
    Response page(const SnapshotPointer& now, const Visitor& visitor, bool offers_practice);
    Response leaderboard(const SnapshotPointer& now, const Visitor& visitor);

private:
    Response made_once(const SnapshotPointer& now, const std::string& key,
                       const std::function<Response()>& make);

    std::mutex mutex_;
    std::weak_ptr<const Snapshot> made_for_;
    std::map<std::string, std::shared_future<Response>> made_;
};

}  // namespace seabattle::site
