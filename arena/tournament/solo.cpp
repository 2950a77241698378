#include "arena/tournament/solo.hpp"

#include <fmt/format.h>

#include "arena/games/battleship/referee.hpp"
#include "arena/support/bytes.hpp"
#include "arena/tournament/file_watch.hpp"
#include "arena/tournament/lockstep.hpp"
#include "arena/tournament/seeds.hpp"
#include "arena/tournament/workers.hpp"

namespace seabattle::tournament {
namespace {

/// A solo record holds the shots and nothing else.
int count_shots(const games::GameRecord& record) {
    int shots = 0;
    for (ByteReader reader(record.moves); !reader.done(); reader.number()) {
        ++shots;
    }
    return shots;
}

void tally(model::BenchResult& result, const model::MatchRecord& match, int cell_count) {
    for (const games::GameRecord& game : match.games) {
        if (is_forfeit(game.outcome.reason) && result.forfeits++ == 0) {
            result.first_forfeit = fmt::format("fleet {}, {}: {}", result.shots.size(),
                                               reason_name(game.outcome.reason), game.outcome.detail);
        }
        result.shots.push_back(game.outcome.reason == Reason::fleet_sunk ? count_shots(game) : cell_count);
    }
    result.usage.add(match.usage[0]);
}

}  // namespace

std::vector<model::BenchResult> play_solo(const host::Job& job, const std::vector<model::Entrant>& bots,
                                          const SoloRun& run) {
    const model::Settings& settings = run.settings;
    const std::int64_t bot_count = std::ssize(bots);
    Pace pace(bots.size(), settings.move_ms);
    const auto play = [&](const host::Job& own, std::int64_t id) {
        const model::Entrant& bot = bots[id % bot_count];
        const std::int64_t offset = id / bot_count * settings.match_length;
        const int games =
            static_cast<int>(std::min<std::int64_t>(settings.match_length, settings.games - offset));
        const MatchSeeds seeds(run.seed, {bot.name, ""}, offset);
        host::CoreLease core(own.host.cores(), own.strict_cpu);
        BotHooks hooks;
        pace.follow(static_cast<int>(id % bot_count), hooks);
        SeatedBot player(own, core, bot.launch, match_terms(run.game, settings, games), seeds.of_seat(0),
                         std::move(hooks));
        const auto referee_for = [&](int game) {
            return std::make_unique<games::BattleshipReferee>(
                run.game.sampler(), games::GameSetup{.number = game}, run.fleet(offset + game));
        };
        model::MatchRecord match{.id = id,
                                 .games = play_match({games, referee_for}, {&player, nullptr}),
                                 .usage = {player.usage()}};
        require_unchanged(bot);
        return match;
    };
    std::vector<model::BenchResult> results;
    results.reserve(bots.size());
    for (const model::Entrant& bot : bots) {
        results.push_back({bot.name});
    }
    std::int64_t games_done = 0;
    const auto take = [&](const std::vector<model::MatchRecord>& finished) {
        for (const model::MatchRecord& match : finished) {
            tally(results[match.id % bot_count], match, run.game.rules().cell_count());
            games_done += std::ssize(match.games);
        }
        run.show_progress({games_done, bot_count * settings.games, pace.holdup()});
        return true;
    };
    const std::int64_t matches = (settings.games + settings.match_length - 1) / settings.match_length;
    run_workers(job,
                {.to = matches * bot_count, .jobs = run.jobs, .in_order = true, .play = play, .take = take});
    return results;
}

}  // namespace seabattle::tournament
