// A finished match: the unit of storing, sharding and statistics.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "arena/games/game.hpp"
#include "arena/model/usage.hpp"

namespace seabattle::model {

struct MatchRecord {
    std::int64_t id = 0;
    std::int64_t first_game = 0;  ///< The id of games[0]; the others follow on.
    std::array<int, 2> bots{};    ///< By seat, as indexes in `Plan::bots`.
    std::vector<games::GameRecord> games;
    std::array<Usage, 2> usage;
    std::array<std::string, 2> request_state;  ///< See request_state.hpp. Empty if it was not kept.
};

using MatchVisitor = std::function<void(const MatchRecord&)>;

}  // namespace seabattle::model
