#include "arena/tournament/runner.hpp"

#include <algorithm>
#include <set>

#include "arena/pairing/pairer.hpp"
#include "arena/tournament/file_watch.hpp"
#include "arena/tournament/lockstep.hpp"
#include "arena/tournament/logs.hpp"
#include "arena/tournament/seeds.hpp"
#include "arena/tournament/worker_pool.hpp"

namespace seabattle::tournament {
namespace {

/// What a worker needs to play any match of one tournament.
class MatchRunner {
public:
    explicit MatchRunner(const store::Database& database)
        : plan_(database.plan()),
          game_(*database.game()),
          terms_(match_terms(game_, plan_.settings, 0)),
          logs_(database.folder(), plan_.settings.transcript),
          pace_(plan_.bots.size(), plan_.settings.move_ms) {}

    model::MatchRecord play(const host::Job& job, const pairing::ScheduledMatch& match) {
        const MatchSeeds seeds = match_seeds(plan_, match);
        MatchTerms terms = terms_;
        terms.games = match.games;
        host::CoreLease core(job.host.cores(), job.strict_cpu);
        const auto seat_bot = [&](int seat) {
            const model::Entrant& bot = plan_.bots[match.bots[seat]];
            BotHooks hooks =
                logs_.hooks(plan_.lasting_name(match.bots[seat]), "match-" + std::to_string(match.id));
            pace_.follow(match.bots[seat], hooks);
            return SeatedBot(job, core, bot.launch, terms, seeds.of_seat(seat), std::move(hooks));
        };
        check_files(match);
        std::array<SeatedBot, 2> players{seat_bot(0), seat_bot(1)};
        std::vector<games::GameRecord> games =
            play_match({match.games, [&](int game) { return game_.start(seeds.setup(game)); }},
                       {&players.front(), &players.back()});
        check_files(match);
        // The signal that stops the arena may have reached the bots first, as it does under a job scheduler.
        if (std::ranges::any_of(
                games, [](const games::GameRecord& game) { return is_forfeit(game.outcome.reason); })) {
            job.stop.throw_if_stopped();
        }
        return {match.id,
                match.first_game,
                match.bots,
                std::move(games),
                {players[0].usage(), players[1].usage()}};
    }

    const model::Plan& plan() const { return plan_; }
    const Pace& pace() const { return pace_; }

private:
    void check_files(const pairing::ScheduledMatch& match) const {
        for (const int bot : match.bots) {
            require_unchanged(plan_.bots[bot]);
        }
    }

    const model::Plan plan_;  ///< A copy, as the main thread saves new ones.
    const games::Game& game_;
    MatchTerms terms_;
    Logs logs_;
    Pace pace_;
};

/// Stops watching the data that these bots have written, as far as can be told.
void unwatch_written(store::Database& database, const std::set<int>& bots, const RunOptions& options) {
    std::optional<model::Plan> plan;
    for (const int index : bots) {
        const model::Entrant& bot = database.plan().bots[index];
        const std::vector<std::string> changed = changed_data(bot);
        // A folder that has been moved or replaced is not the bot's doing.
        if (changed.empty() || !bot.plays() || bot.launch.confined || code_complaint(bot)) {
            continue;
        }
        for (const std::string& file : changed) {
            unwatch((plan ? *plan : plan.emplace(database.plan())).bots[index], file);
            options.unwatched(bot, fs::path(bot.launch.folder) / file);
        }
    }
    if (plan) {
        database.save_plan(*plan);
    }
}

}  // namespace

void play_tournament(const host::Job& job, store::Database& database, const RunOptions& options) {
    const std::unique_ptr<pairing::Pairer> pairer = pairing::pairer_for(database.plan());
    const pairing::Share share = pairer->share(database.plan().settings.shard);
    const std::vector<std::int64_t> stored = database.match_ids();
    const std::int64_t games = share.games - pairer->remainder(database.plan(), share, stored).games_not_due;

    bool decided = false;
    MatchRunner runner(database);
    const auto commit = [&](std::vector<model::MatchRecord>& finished) {
        std::set<int> bots;
        std::size_t kept = 0;
        for (; kept < finished.size() && !decided; ++kept) {
            decided = options.is_decided && options.is_decided(finished[kept]);
            bots.insert(finished[kept].bots.begin(), finished[kept].bots.end());
        }
        finished.resize(kept);
        if (kept > 0) {
            // First, so that no kill leaves a match stored and its bot's own writing taken for a change.
            unwatch_written(database, bots, options);
            database.add_matches(finished);
        }
        for (const model::MatchRecord& match : finished) {
            options.stored(match);
        }
        options.show_progress({database.game_count(), games, runner.pace().holdup()});
        return !decided;
    };

    std::exception_ptr failure;
    try {
        run_workers<model::MatchRecord>(
            job, {.from = share.from,
                  .to = share.to,
                  .jobs = options.jobs,
                  .in_order = static_cast<bool>(options.is_decided),
                  .is_done =
                      [&](std::int64_t id) {
                          return std::ranges::binary_search(stored, id) ||
                                 !pairer->match(id).is_due(runner.plan());
                      },
                  .play = [&](const host::Job& own,
                              std::int64_t id) { return runner.play(own, pairer->match(id)); },
                  .take = commit});
    } catch (...) {
        failure = std::current_exception();
    }
    // A match that was cut short, or the roll call, may have written too.
    std::set<int> all;
    for (int bot = 0; bot < std::ssize(database.plan().bots); ++bot) {
        all.insert(bot);
    }
    unwatch_written(database, all, options);
    if (failure) {
        std::rethrow_exception(failure);
    }
}

}  // namespace seabattle::tournament
