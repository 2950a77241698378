#include "arena/tournament/solo.hpp"

#include <fmt/format.h>

#include "arena/games/battleship/referee.hpp"
#include "arena/support/bytes.hpp"
#include "arena/tournament/file_watch.hpp"
#include "arena/tournament/match.hpp"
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

void tally(SoloResult& result, const store::MatchRecord& match, int cell_count) {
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

std::vector<SoloResult> play_solo(host::Host& host, const std::vector<store::Entrant>& bots,
                                  const SoloRun& run) {
    const store::Settings& settings = run.settings;
    const std::int64_t bot_count = std::ssize(bots);
    FileWatch files;
    const auto play = [&](std::int64_t id) {
        const store::Entrant& bot = bots[id % bot_count];
        const std::int64_t offset = id / bot_count * settings.match_length;
        const int games =
            static_cast<int>(std::min<std::int64_t>(settings.match_length, settings.games - offset));
        const MatchSeeds seeds(run.seed, {bot.name, ""}, offset);
        host::CoreLease core(host.cores(), host.strict_cpu());
        BotPlayer player(host, core, bot.launch, match_terms(run.game, settings, games),
                         [&](int game) { return seeds.bot_seed(0, game); });
        const auto referee_for = [&](int game) {
            return std::make_unique<games::BattleshipReferee>(
                run.game.sampler(), games::GameSetup{.number = game}, run.fleet(offset + game));
        };
        store::MatchRecord match{
            .id = id, .games = play_match(games, referee_for, {&player, nullptr}), .usage = {player.usage()}};
        if (const std::optional<std::string> file = files.changed_file(bot)) {
            throw std::runtime_error(FileWatch::complaint(bot, *file));
        }
        return match;
    };
    std::vector<SoloResult> results(bots.size());
    std::int64_t games_done = 0;
    const auto take = [&](const std::vector<store::MatchRecord>& finished) {
        for (const store::MatchRecord& match : finished) {
            tally(results[match.id % bot_count], match, run.game.rules().cell_count());
            games_done += std::ssize(match.games);
        }
        run.show_progress(games_done, bot_count * settings.games);
        return true;
    };
    const std::int64_t matches = (settings.games + settings.match_length - 1) / settings.match_length;
    run_workers(host,
                {.to = matches * bot_count, .jobs = run.jobs, .in_order = true, .play = play, .take = take});
    return results;
}

}  // namespace seabattle::tournament
