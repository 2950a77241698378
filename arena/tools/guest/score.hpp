// How a guest has done.
#pragma once

#include <span>

#include "arena/games/game.hpp"
#include "arena/stats/rating.hpp"

namespace seabattle::tools {

class GuestScore {
public:
    void add_match(std::span<const games::GameRecord> games);
    Json json() const;

private:
    stats::HeadToHead results_;
    std::int64_t forfeits_ = 0;
};

}  // namespace seabattle::tools
