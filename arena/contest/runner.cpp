#include "arena/contest/runner.hpp"

#include <algorithm>
#include <mutex>
#include <set>

#include "arena/contest/format.hpp"
#include "arena/matches/file_watch.hpp"
#include "arena/matches/seeds.hpp"

namespace seabattle::contest {
namespace {

matches::PreparedMatch prepare_match(const model::Plan& plan, const games::Game& game,
                                     const matches::ScheduledMatch& match) {
    matches::PreparedMatch prepared{.id = match.id, .first_game = match.first_game, .sequel = match.sequel};
    prepared.set_games(game, match.games, matches::match_seeds(plan, match));
    for (const int seat : {0, 1}) {
        const int bot = match.bots[seat];
        prepared.contenders[seat] = {bot, &plan.bots[bot], plan.lasting_name(bot)};
    }
    return prepared;
}

/// Stops watching the data that these bots have written, as far as can be told.
void unwatch_written(store::Database& database, const std::set<int>& bots, const RunOptions& options) {
    std::optional<model::Plan> plan;
    for (const int index : bots) {
        const model::Entrant& bot = database.plan().bots[index];
        const std::vector<std::string> changed = matches::changed_data(bot);
        // A folder that has been moved or replaced is not the bot's doing.
        if (changed.empty() || !bot.plays() || bot.launch.confined || matches::code_complaint(bot)) {
            continue;
        }
        for (const std::string& file : changed) {
            matches::unwatch((plan ? *plan : plan.emplace(database.plan())).bots[index], file);
            options.unwatched(bot, fs::path(bot.launch.folder) / file);
        }
    }
    if (plan) {
        database.save_plan(*plan);
    }
}

/// A match that was cut short, the start-up check, or a bot as it exits may have written too.
void unwatch_all_written(store::Database& database, const RunOptions& options) {
    std::set<int> all;
    for (int bot = 0; bot < std::ssize(database.plan().bots); ++bot) {
        all.insert(bot);
    }
    unwatch_written(database, all, options);
}

}  // namespace

Runner::Runner(const host::Job& job, store::Database& database, int jobs)
    : database_(database),
      logs_(database.folder(), database.plan().settings.transcript),
      conditions_(*database.game(), database.plan().settings, database.plan().bots.size(), &logs_),
      workers_(job, jobs, conditions_) {}

void Runner::play(const RunOptions& options) {
    try {
        while (play_scheduled(options)) {
        }
    } catch (...) {
        unwatch_all_written(database_, options);
        throw;
    }
    unwatch_all_written(database_, options);
}

bool Runner::play_scheduled(const RunOptions& options) {
    const model::Plan plan = database_.plan();  // The workers' copy, as this thread saves new ones.
    const games::Game& game = *database_.game();
    const std::vector<std::int64_t> stored = database_.match_ids();

    std::mutex mutex;  // Guards `schedule`, which the workers read.
    std::unique_ptr<matches::Schedule> schedule;
    matches::Share share;
    matches::Schedule::Remainder remainder;
    const auto read_schedule = [&] {
        std::unique_ptr<matches::Schedule> latest = schedule_of(database_);
        share = latest->share(plan.settings.shard);
        remainder = latest->remainder(database_.plan(), share, database_.match_ids());
        const std::lock_guard lock(mutex);
        schedule = std::move(latest);
    };
    const auto scheduled = [&](std::int64_t id) {
        const std::lock_guard lock(mutex);
        return schedule->match(id);
    };
    read_schedule();

    bool decided = false;
    const auto commit = [&](std::vector<model::MatchRecord>& finished) {
        std::set<int> bots;
        std::size_t kept = 0;
        for (; kept < finished.size() && !decided; ++kept) {
            decided = options.take(finished[kept]);
            bots.insert(finished[kept].bots.begin(), finished[kept].bots.end());
        }
        finished.resize(kept);
        if (kept > 0) {
            // First, so that no kill leaves a match stored and its bot's own writing taken for a change.
            unwatch_written(database_, bots, options);
            database_.add_matches(finished);
            remainder.matches -= std::ssize(finished);
        }
        options.show_progress(
            conditions_.progress(database_.game_count(), share.games - remainder.games_not_due));
        return !decided;
    };
    const auto more = [&] {
        if (options.schedule_more(remainder.matches)) {
            read_schedule();
        }
        return share.to;
    };
    const std::int64_t first_end = share.to;
    workers_.play({.from = share.from,
                   .to = share.to,
                   .in_order = options.may_stop_early,
                   .may_stop_early = options.may_stop_early,
                   .is_done =
                       [&](std::int64_t id) {
                           return std::ranges::binary_search(stored, id) || !scheduled(id).is_due(plan);
                       },
                   .prepared = [&](std::int64_t id) { return prepare_match(plan, game, scheduled(id)); },
                   .take = commit,
                   .more = more});
    return !decided && share.to > first_end && remainder.matches > 0;
}

void Runner::finish(const RunOptions& options) {
    workers_.clear();
    unwatch_all_written(database_, options);
}

}  // namespace seabattle::contest
