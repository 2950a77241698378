// Reviews of games. One takes seconds, so it is worked out in the background, and asked for again.
#pragma once

#include <deque>
#include <mutex>

#include "arena/contest/find_game.hpp"
#include "arena/site/games_api.hpp"

namespace seabattle::site {

class ReviewApi {
public:
    explicit ReviewApi(const StopToken& stop);

    /// 202 until it is ready. Safe to call from any thread.
    Response review(const VisibleGame& game);

private:
    struct Job {
        std::string key;
        contest::StoredGame game;
    };

    void review_next();

    std::mutex mutex_;
    std::deque<Job> waiting_;
    std::deque<std::pair<std::string, Response>> done_;  ///< The last few.
    Background reviewer_;
};

}  // namespace seabattle::site
