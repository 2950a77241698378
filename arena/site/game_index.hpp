// Finds games by who played and how they ended, without reading them. It holds one byte for a game.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "arena/model/game_filter.hpp"

namespace seabattle::site {

struct GameQuery {
    model::GameFilter filter;
    std::optional<std::vector<int>>
        among;  ///< Only games of these bots. A filter with no bot speaks of them.
    std::int64_t from_id = 0;
    std::size_t most = 0;
    bool is_latest_first = false;
};

struct IndexedGame {
    std::int64_t id = 0;
    std::int64_t match = 0;
    std::array<int, 2> bots{};
    games::GameRecord record;  ///< Only who moved first, who won and why.
};

class GameIndex {
public:
    /// In any order.
    void add(const model::MatchRecord& match);

    /// In order of id, or else those that were added last come first. Matches are not played in order of id.
    std::vector<IndexedGame> find(const GameQuery& query) const;

private:
    struct Match {
        std::int64_t id = 0;
        std::int64_t first_game = 0;
        std::size_t first_ending = 0;
        std::array<int, 2> bots{};
        int games = 0;
        unsigned verdicts = 0;  ///< A bit for each that its games have, so that most matches can be skipped.
    };

    std::vector<Match> matches_;  ///< By first game.
    std::vector<std::uint8_t> endings_;
};

}  // namespace seabattle::site
