#include "arena/tournament/runner.hpp"

#include <algorithm>

#include "arena/tournament/file_watch.hpp"
#include "arena/tournament/logs.hpp"
#include "arena/tournament/match.hpp"
#include "arena/tournament/schedule.hpp"
#include "arena/tournament/seeds.hpp"
#include "arena/tournament/workers.hpp"

namespace seabattle::tournament {
namespace {

bool is_instant(const store::Usage& usage, const store::Settings& settings) {
    return !settings.game_ms && usage.mean_ms().value_or(1) < 0.1 &&
           usage.worst_ms() < settings.move_ms / 50.0;
}

/// What a worker needs to play any match of one tournament.
class Venue {
public:
    Venue(host::Host& host, const store::Database& database)
        : host_(host),
          plan_(database.plan()),
          game_(database.game()),
          terms_(match_terms(game_, plan_.settings, 0)),
          logs_(database.folder(), plan_.settings.transcript),
          instant_(plan_.bots.size()) {}

    store::MatchRecord play(const ScheduledMatch& match) {
        const MatchSeeds seeds = match_seeds(plan_, match);
        MatchTerms terms = terms_;
        terms.games = match.games;
        host::CoreLease core(host_.cores(), host_.strict_cpu());
        const auto seat_bot = [&](int seat) {
            const store::Entrant& bot = plan_.bots[match.bots[seat]];
            host::Launch launch = bot.launch;
            // Bots that need next to no CPU cannot be starved of it.
            launch.own_session = !instant_[match.bots[0]] || !instant_[match.bots[1]];
            return BotPlayer(
                host_, core, std::move(launch), terms,
                [&seeds, seat](int game) { return seeds.bot_seed(seat, game); },
                logs_.hooks(bot.name, "match-" + std::to_string(match.id)));
        };
        check_files(match);
        std::array<BotPlayer, 2> players{seat_bot(0), seat_bot(1)};
        std::vector<games::GameRecord> games =
            play_match(match.games, [&](int game) { return game_.start(seeds.setup(game)); },
                       {&players.front(), &players.back()});
        check_files(match);
        for (const int seat : {0, 1}) {
            instant_[match.bots[seat]] = is_instant(players[seat].usage(), plan_.settings);
        }
        // The signal that stops the arena may have reached the bots first, as it does under a job scheduler.
        if (std::ranges::any_of(
                games, [](const games::GameRecord& game) { return is_forfeit(game.outcome.reason); })) {
            host_.throw_if_stopped();
        }
        return {match.id,
                match.first_game,
                match.bots,
                std::move(games),
                {players[0].usage(), players[1].usage()}};
    }

private:
    void check_files(const ScheduledMatch& match) {
        for (const int bot : match.bots) {
            if (const std::optional<std::string> file = files_.changed_file(plan_.bots[bot])) {
                throw std::runtime_error(FileWatch::complaint(plan_.bots[bot], *file));
            }
        }
    }

    host::Host& host_;
    const store::Plan& plan_;
    const games::Game& game_;
    MatchTerms terms_;
    Logs logs_;
    FileWatch files_;
    std::vector<std::atomic<bool>> instant_;  ///< Of each bot, in its last match.
};

}  // namespace

void play_tournament(host::Host& host, store::Database& database, const RunOptions& options) {
    const Schedule schedule(database.plan());
    const Schedule::Share share = schedule.share(database.plan().settings.shard);
    const std::vector<bool> stored = database.stored_matches();
    std::int64_t games_done = database.game_count();
    bool decided = false;
    if (options.is_decided) {
        database.for_each_match(
            [&](const store::MatchRecord& match) { decided = decided || options.is_decided(match); });
    }
    const auto commit = [&](std::vector<store::MatchRecord>& finished) {
        std::size_t kept = 0;
        for (; kept < finished.size() && !decided; ++kept) {
            decided = options.is_decided && options.is_decided(finished[kept]);
            games_done += std::ssize(finished[kept].games);
        }
        if (kept > 0) {
            database.add_matches(std::span(finished).first(kept));
        }
        options.show_progress(games_done, share.games);
        return !decided;
    };
    if (!decided) {
        Venue venue(host, database);
        run_workers(host, {.from = share.from,
                           .to = share.to,
                           .jobs = options.jobs,
                           .in_order = static_cast<bool>(options.is_decided),
                           .is_done = [&](std::int64_t id) { return id < std::ssize(stored) && stored[id]; },
                           .play = [&](std::int64_t id) { return venue.play(schedule.match(id)); },
                           .take = commit});
    }
    store::Plan plan = database.plan();
    plan.complete = true;
    database.save_plan(plan);
}

}  // namespace seabattle::tournament
