#include "arena/stats/sample.hpp"

#include <algorithm>
#include <set>

#include "protocol/random.hpp"
#include "tests/support/catch.hpp"

namespace seabattle::stats {
namespace {

struct OfferedGame {
    std::int64_t id = 0;
    std::array<int, 2> bots{};
    int winning_seat = 0;
    std::optional<double> margin;
};

std::vector<std::int64_t> ids_picked_from(const std::vector<OfferedGame>& games, int bots) {
    Sampler sampler{std::vector<bool>(bots)};
    for (const OfferedGame& game : games) {
        sampler.add_game(game.id, game.bots, game.winning_seat, game.margin);
    }
    std::vector<std::int64_t> ids;
    std::ranges::transform(sampler.pick({}), std::back_inserter(ids), &SampledGame::id);
    return ids;
}

TEST_CASE(
    "The sample has a win and a loss of each bot and a game of each pairing, in whatever order they came") {
    constexpr int bots = 30;
    Random random(1);
    std::vector<OfferedGame> games;
    for (int a = 0; a < bots; ++a) {
        for (int b = 0; b < a; ++b) {
            for (int game = 0; game < 6; ++game) {
                // The last bot only ever loses by forfeit, and the first only wins so.
                const bool is_upset = a == bots - 1 && b == 0 && game == 3;
                games.push_back({std::ssize(games),
                                 {a, b},
                                 is_upset ? 1 : 0,
                                 is_upset ? std::nullopt : std::optional(random.unit())});
            }
        }
    }
    const std::vector<std::int64_t> ids = ids_picked_from(games, bots);
    std::set<int> winners;
    std::set<int> losers;
    std::set<std::array<int, 2>> pairings;
    for (const std::int64_t id : ids) {
        winners.insert(games[id].bots[games[id].winning_seat]);
        losers.insert(games[id].bots[1 - games[id].winning_seat]);
        pairings.insert(games[id].bots);
    }
    CHECK(winners.size() == bots);
    CHECK(losers.size() == bots);
    CHECK(pairings.size() == bots * (bots - 1) / 2);
    std::ranges::reverse(games);
    CHECK(ids_picked_from(games, bots) == ids);
}

}  // namespace
}  // namespace seabattle::stats
