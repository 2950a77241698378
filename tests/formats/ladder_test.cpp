#include <numeric>

#include "arena/formats/ladder/closing.hpp"
#include "tests/formats/simulated.hpp"

using namespace seabattle;
using namespace seabattle::test;

namespace {

const model::Settings ladder = settings_for("ladder", 1'500, {{"precision", 30}});

double quick(int /*bot*/) {
    return 0.01;
}

std::vector<double> spread_over(double range, int bots, std::uint64_t seed) {
    Random random(seed);
    std::vector<double> elos(bots);
    std::ranges::generate(elos, [&] { return range * random.unit(); });
    return elos;
}

std::vector<stats::Rating> ratings_of(const Simulated& tournament) {
    std::vector<stats::HeadToHead> pairings;
    for (const auto& [bots, total] : tournament.board.totals()) {
        pairings.push_back(total.results);
    }
    return stats::rate(static_cast<int>(tournament.elos.size()), pairings, std::nullopt,
                       stats::ranking_of(tournament.plan))
        .ranked;
}

std::int64_t games_of(const Simulated& tournament, int bot) {
    std::int64_t games = 0;
    for (const auto& [bots, total] : tournament.board.totals()) {
        games += bots.first == bot || bots.second == bot ? total.games : 0;
    }
    return games;
}

struct Coverage {
    void add(const Simulated& tournament) {
        const std::vector<stats::Rating> ratings = ratings_of(tournament);
        double mean = 0;
        for (const stats::Rating& rating : ratings) {
            mean += tournament.elos[rating.bot] / ratings.size();
        }
        for (const stats::Rating& rating : ratings) {
            const double truth = tournament.elos[rating.bot] - mean;
            held += rating.interval.low <= truth && truth <= rating.interval.high ? 1 : 0;
            ++intervals;
        }
    }

    double percent() const { return 100.0 * held / intervals; }

    int held = 0;
    int intervals = 0;
};

/// Retires a bot for one of this strength, and gives the games that it costs.
std::int64_t replace(Simulated& tournament, int bot, double elo) {
    const std::int64_t before = tournament.games;
    tournament.plan.bots[bot].retired = true;
    tournament.enter(elo);
    tournament.finish();
    return tournament.games - before;
}

}  // namespace

TEST_CASE("A ladder plays until each bot is known well enough or has had its games, and then rests") {
    Simulated tournament(ladder, {0, 50, 100, 200, 400, 3'000});
    if (GENERATE(false, true)) {
        tournament.game_seconds = quick;
    }
    tournament.finish();
    for (const stats::Rating& rating : ratings_of(tournament)) {
        CAPTURE(rating.bot);
        CHECK((rating.interval.half_width() <= 30 || games_of(tournament, rating.bot) >= 1'500));
    }
    CHECK(games_of(tournament, 5) == 1'500);
    CHECK(games_of(tournament, 1) < 1'500);
    CHECK_FALSE(tournament.step());
}

TEST_CASE("A quick bot asks for no games against slow ones, and they are rated all the same") {
    Simulated tournament(ladder, {0, 300, 150, 150, 150, 150});
    tournament.game_seconds = [](int bot) { return bot > 2 ? 9 : 0.01; };
    tournament.finish();
    for (const model::Round& round : tournament.plan.rounds) {
        for (const model::Pairing& pairing : round) {
            CHECK((pairing.bots[0] > 2 || pairing.bots[1] <= 2));
        }
    }
    for (const stats::Rating& rating : ratings_of(tournament)) {
        CHECK(rating.interval.half_width() <= 30);
    }
}

TEST_CASE("A bot with only slow opponents asks each for one request at a time") {
    const Simulated tournament(ladder, {0, 0});
    const auto asked = [&](const std::set<int>& due_against) {
        const std::vector<contest::BotLoad> loads{{true, 0.01, due_against}, {false, 9}};
        return tournament.format.pairings_for(tournament.plan, tournament.board, loads);
    };
    CHECK(asked({}) == model::Round{{{0, 1}, 80}});
    CHECK(asked({1}).empty());
}

TEST_CASE("Bots with few games widen nobody else's interval") {
    std::vector<stats::HeadToHead> pairings{{0, 1}, {0, 2}, {0, 3}};
    for (int match = 0; match < 40; ++match) {
        pairings[0].add_match(8 + match % 5, 0, 12 - match % 5);
    }
    pairings[1].add_match(18, 0, 2);
    pairings[2].add_match(17, 0, 3);
    const auto first_bot = [](const stats::Ratings& ratings) {
        return *std::ranges::find(ratings.ranked, 0, &stats::Rating::bot);
    };
    const stats::Rating alone = first_bot(stats::rate(2, std::span(pairings).first(1)));
    const stats::Rating beside = first_bot(stats::rate(4, pairings, std::nullopt, {.games_to_count = 128}));
    CHECK(std::abs(beside.elo - alone.elo) < 1);
    CHECK(beside.interval.half_width() < 1.2 * alone.interval.half_width());
    CHECK(first_bot(stats::rate(4, pairings)).interval.half_width() > 3 * alone.interval.half_width());
}

TEST_CASE("Twenty more uploads of the same bot gain nothing once the ladder has closed", "[simulation]") {
    constexpr int runs = 200;
    const auto rank_of = [](const Simulated& tournament, int bot) {
        const std::vector<stats::Rating> ratings = ratings_of(tournament);
        return std::ranges::find(ratings, bot, &stats::Rating::bot)->rank;
    };
    int first_while_open = 0;
    int champion = 0;
    double mean_rank = 0;
    for (int run = 0; run < runs; ++run) {
        Simulated tournament(ladder, std::vector<double>(8), run);
        tournament.game_seconds = quick;
        tournament.finish();
        int gambler = 0;
        for (int upload = 0; upload < 20 && rank_of(tournament, gambler) > 1; ++upload) {
            replace(tournament, gambler, 0);
            gambler = static_cast<int>(tournament.elos.size()) - 1;
        }
        first_while_open += rank_of(tournament, gambler) == 1 ? 1 : 0;
        REQUIRE(formats::close_ladder(tournament.plan));
        tournament.board = {};
        tournament.finish();
        champion += rank_of(tournament, gambler) == 1 ? 1 : 0;
        mean_rank += static_cast<double>(rank_of(tournament, gambler)) / runs;
    }
    CAPTURE(first_while_open, champion, mean_rank);
    CHECK(first_while_open > 0.6 * runs);
    // One in eight, and the middle of 1 to 8, each within three standard errors.
    CHECK(std::abs(champion - runs / 8) <= 14);
    CHECK(std::abs(mean_rank - 4.5) < 0.49);
}

TEST_CASE("A new version costs no more than its games, however strong or weak it is") {
    Simulated tournament(ladder, spread_over(400, 8, 1));
    tournament.finish();
    int retiring = 0;
    for (const double elo : {200.0, 5'000.0, -5'000.0}) {
        const std::int64_t retired_games = games_of(tournament, retiring);
        const std::int64_t cost = replace(tournament, retiring, elo);
        CHECK(cost > 300);
        CHECK(cost <= 1'500);
        CHECK(games_of(tournament, retiring++) == retired_games);
        CHECK_FALSE(tournament.step());
    }
}

TEST_CASE("Newcomers are measured, whether they come beside the old bots or in the place of all") {
    Simulated tournament(ladder, spread_over(400, 8, 2));
    tournament.finish();
    const int replaced = GENERATE(4, 8);
    for (int bot = 0; bot < replaced; ++bot) {
        tournament.plan.bots[bot].retired = true;
        tournament.enter(tournament.elos[bot]);
    }
    tournament.finish();
    for (const stats::Rating& rating : ratings_of(tournament)) {
        CHECK(rating.interval.half_width() <= 30);
        CHECK((rating.bot < 8 || games_of(tournament, rating.bot) < 1'500));
    }
}

TEST_CASE("A ladder plays every side of a circle") {
    Simulated tournament(ladder, std::vector<double>(6));
    tournament.edge = [](int bot, int other) { return std::array{0, 300, -300}[(6 + other - bot) % 3]; };
    tournament.finish();
    CHECK(tournament.board.totals().size() == 15);
    for (int bot = 0; bot < 3; ++bot) {
        CHECK(tournament.board.between({bot, (bot + 1) % 3}).results.score.value() > 0.7);
    }
}

TEST_CASE("A ladder's intervals keep their coverage", "[simulation]") {
    const auto [bots, range, correlation] = GENERATE(std::tuple(5, 400, 0.0), std::tuple(5, 400, 0.1),
                                                     std::tuple(30, 800, 0.0), std::tuple(30, 800, 0.1));
    const bool is_served = GENERATE(false, true);
    Coverage at_first;
    Coverage later;
    for (int run = 0; run < (is_served ? 750 : 1'500) / bots; ++run) {
        Simulated tournament(ladder, spread_over(range, bots, run), run);
        tournament.game_seconds = is_served ? quick : nullptr;
        tournament.model.correlation = correlation;
        tournament.finish();
        at_first.add(tournament);
        for (int bot = 0; bot < bots; bot += 2) {
            tournament.plan.bots[bot].retired = true;
            tournament.enter(tournament.elos[bot] + 100 * tournament.random.unit());
        }
        tournament.finish();
        later.add(tournament);
    }
    CAPTURE(bots, correlation, is_served);
    for (const Coverage& coverage : {at_first, later}) {
        CHECK(coverage.percent() > 93);
        CHECK(coverage.percent() < 98);
    }
}

TEST_CASE("A ladder of 100 bots needs a fraction of a round robin's games", "[simulation]") {
    const std::vector<double> elos = spread_over(1'000, 100, 7);
    Simulated tournament(ladder, elos);
    tournament.finish();
    Coverage coverage;
    coverage.add(tournament);
    const auto widest = [](const Simulated& played) {
        return std::ranges::max(ratings_of(played), {},
                                [](const stats::Rating& rating) { return rating.interval.half_width(); })
            .interval.half_width();
    };
    const std::int64_t at_first = tournament.games;
    CAPTURE(at_first, widest(tournament), coverage.percent());

    // The smallest round robin that is as precise.
    std::int64_t round_robin = 0;
    for (int games = 2; round_robin == 0; games += 2) {
        Simulated all(settings_for("groups", games, {{"groups", 1}, {"advance", 2}}), elos);
        all.step();
        all.play_due();
        round_robin = widest(all) <= 30 ? all.games : 0;
    }
    CAPTURE(round_robin);
    CHECK(at_first < 0.7 * round_robin);

    std::vector<std::int64_t> costs(20);
    for (int bot = 0; bot < std::ssize(costs); ++bot) {
        costs[bot] = replace(tournament, bot, elos[bot] + 50);
    }
    CAPTURE(std::accumulate(costs.begin(), costs.end(), 0.0) / costs.size());
    CHECK(std::ranges::max(costs) <= 1'500);
}
