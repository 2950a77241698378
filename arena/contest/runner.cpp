#include "arena/contest/runner.hpp"

#include <algorithm>
#include <set>

#include "arena/matches/schedule.hpp"
#include "arena/matches/file_watch.hpp"
#include "arena/matches/seeds.hpp"

namespace seabattle::contest {
namespace {

matches::PreparedMatch prepare_match(const model::Plan& plan, const games::Game& game, const matches::ScheduledMatch& match) {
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

/// A match that was cut short, the roll call, or a bot as it exits may have written too.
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
      tables_(job, jobs, conditions_) {}

void Runner::play(const RunOptions& options) {
    const model::Plan plan = database_.plan();  // The workers' copy, as this thread saves new ones.
    const games::Game& game = *database_.game();
    const std::unique_ptr<matches::Schedule> schedule = matches::schedule_of(plan);
    const matches::Share share = schedule->share(plan.settings.shard);
    const std::vector<std::int64_t> stored = database_.match_ids();
    const std::int64_t games = share.games - schedule->remainder(plan, share, stored).games_not_due;

    bool decided = false;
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
            unwatch_written(database_, bots, options);
            database_.add_matches(finished);
        }
        for (const model::MatchRecord& match : finished) {
            options.stored(match);
        }
        options.show_progress(conditions_.progress(database_.game_count(), games));
        return !decided;
    };
    const auto is_done = [&](std::int64_t id) {
        return std::ranges::binary_search(stored, id) || !schedule->match(id).is_due(plan);
    };
    try {
        tables_.play({.from = share.from,
                      .to = share.to,
                      .in_order = static_cast<bool>(options.is_decided),
                      .may_stop_early = static_cast<bool>(options.is_decided),
                      .is_done = is_done,
                      .prepared = [&](std::int64_t id) { return prepare_match(plan, game, schedule->match(id)); },
                      .take = commit});
    } catch (...) {
        unwatch_all_written(database_, options);
        throw;
    }
    unwatch_all_written(database_, options);
}

void Runner::finish(const RunOptions& options) {
    tables_.clear();
    unwatch_all_written(database_, options);
}

}  // namespace seabattle::contest
