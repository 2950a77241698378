#include "arena/formats/round_robin/schedule.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "arena/matches/seeds.hpp"
#include "tests/support/catch.hpp"

using namespace seabattle;
using formats::RoundRobinSchedule;
using matches::MatchSeeds;

namespace {

RoundRobinSchedule schedule_of(std::vector<model::Stage> stages, std::optional<int> gauntlet = std::nullopt) {
    return {{.settings = {.match_length = 20}, .stages = std::move(stages)}, gauntlet};
}
/// Checks that ids and each pairing's games follow on without a gap, and gives each pairing's total.
std::map<std::array<int, 2>, std::int64_t> games_by_pairing(const RoundRobinSchedule& schedule) {
    std::map<std::array<int, 2>, std::int64_t> games;
    std::int64_t next_game = 0;
    bool in_order = true;
    for (std::int64_t id = 0; id < schedule.match_count(); ++id) {
        const matches::ScheduledMatch match = schedule.match(id);
        in_order = in_order && match.first_game == next_game && match.offset == games[match.bots] &&
                   match.bots[0] != match.bots[1];
        next_game += match.games;
        games[match.bots] += match.games;
    }
    CHECK(in_order);
    CHECK(schedule.share(std::nullopt).games == next_game);
    return games;
}

bool all_have(const std::map<std::array<int, 2>, std::int64_t>& games, std::int64_t count) {
    return std::ranges::all_of(games, [&](const auto& pairing) { return pairing.second == count; });
}

}  // namespace

TEST_CASE("A round robin gives every pairing its games, interleaved") {
    const RoundRobinSchedule schedule = schedule_of({{"s", 0, 200, 0, 45}});
    const auto games = games_by_pairing(schedule);
    CHECK(games.size() == 19'900);
    CHECK(all_have(games, 45));
    CHECK(schedule.match(19'899).offset == 0);
    CHECK(schedule.match(19'900).offset == 20);
    CHECK(schedule.match(schedule.match_count() - 1).games == 5);
}

TEST_CASE("An extension adds only what is missing, after the old ids") {
    const std::optional<int> gauntlet = GENERATE(std::optional<int>(), std::optional(0), std::optional(2));
    const RoundRobinSchedule before = schedule_of({{"s", 0, 3, 0, 30}}, gauntlet);
    const RoundRobinSchedule after =
        schedule_of({{"s", 0, 3, 0, 30}, {"t", 0, 3, 30, 75}, {"t", 3, 5, 0, 75}}, gauntlet);
    const auto games = games_by_pairing(after);
    CHECK(games.size() == (gauntlet ? 4 : 10));
    CHECK(all_have(games, 75));
    for (std::int64_t id = 0; id < before.match_count(); ++id) {
        CHECK(before.match(id).bots == after.match(id).bots);
        CHECK(before.match(id).first_game == after.match(id).first_game);
        CHECK(after.match(id).bots[0] == gauntlet.value_or(after.match(id).bots[0]));
    }
}

TEST_CASE("Shards cover the schedule once, even when there are more of them than matches") {
    const RoundRobinSchedule schedule = schedule_of({{"s", 0, 3, 0, 50}});
    const int count = GENERATE(1, 2, 7, 30);
    std::int64_t next = 0;
    std::int64_t games = 0;
    for (int index = 0; index < count; ++index) {
        const matches::Share share = schedule.share(model::Shard{index, count});
        CHECK(share.from == std::exchange(next, share.to));
        games += share.games;
    }
    CHECK(next == 9);
    CHECK(games == 150);
}

TEST_CASE("Seeds follow the names, not the seats") {
    const MatchSeeds one("key", {"anna", "boris"}, 20);
    const MatchSeeds swapped("key", {"boris", "anna"}, 20);
    CHECK(one.bot_seed(0, 0) == swapped.bot_seed(1, 0));
    CHECK(one.setup(3).seed == swapped.setup(3).seed);
    CHECK(one.setup(3).first == 1 - swapped.setup(3).first);
    CHECK(one.setup(3).first == 1 - one.setup(4).first);
    const std::set<std::uint64_t> seeds{one.bot_seed(0, 0),
                                        one.bot_seed(1, 0),
                                        one.bot_seed(0, 1),
                                        one.setup(0).seed[0] >> 11,
                                        MatchSeeds("other", {"anna", "boris"}, 20).bot_seed(0, 0),
                                        MatchSeeds("key", {"anna", "boris"}, 40).bot_seed(0, 0),
                                        MatchSeeds("key", {"annab", "oris"}, 20).bot_seed(0, 0)};
    CHECK(seeds.size() == 7);
}

TEST_CASE("Seed scheme 1 is keyed BLAKE2b, as Python's hashlib computes it") {
    CHECK(MatchSeeds("key", {"anna", "boris"}, 20).bot_seed(1, 2) == 1234153074638517ULL);
}
