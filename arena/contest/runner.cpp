#include "arena/contest/runner.hpp"

#include <algorithm>

#include "arena/contest/stored_matches.hpp"

namespace seabattle::contest {

Runner::Runner(const host::Job& job, intake::Listener& listener, store::Database& database,
               Scorekeeper& keeper, int jobs)
    : listener_(listener),
      database_(database),
      keeper_(keeper),
      teller_(listener, database.plan().bots, database.plan().settings),
      logs_(database.folder(), database.plan().settings.transcript),
      conditions_(*database.game(), database.plan().settings, database.plan().bots.size(), &logs_),
      workers_(job, jobs, conditions_) {}

void Runner::play(const std::function<void()>& meanwhile) {
    try {
        play_due(meanwhile);
    } catch (...) {
        unwatch_all_written(listener_, database_);
        throw;
    }
    unwatch_all_written(listener_, database_);
}

void Runner::play_due(const std::function<void()>& meanwhile) {
    const model::Plan plan = database_.plan();  // The workers' copy, as this thread saves new ones.
    const games::Game& game = *database_.game();
    const std::vector<std::int64_t> stored = database_.match_ids();
    const Format& format = format_of(database_);
    const std::unique_ptr<matches::Schedule> schedule = format.schedule(plan);
    const matches::Share share = schedule->share(plan.settings.shard);
    const std::int64_t games = share.games - schedule->remainder(plan, share, stored).games_not_due;
    const Director& director = keeper_.director();

    const auto commit = [&](std::vector<model::MatchRecord>& finished) {
        std::size_t kept = 0;
        for (; kept < finished.size() && !director.is_decided(); ++kept) {
            keeper_.add(plan, finished[kept]);
        }
        store_matches(listener_, database_, std::span(finished).first(kept));
        teller_.tell(conditions_.progress(database_.game_count(), games), director.status(plan));
        meanwhile();
        return !director.is_decided();
    };
    workers_.play(
        {.from = share.from,
         .to = share.to,
         .in_order = format.stops_early(plan),
         .may_stop_early = format.stops_early(plan),
         .is_done =
             [&](std::int64_t id) {
                 return std::ranges::binary_search(stored, id) || !schedule->match(id).is_due(plan);
             },
         .prepared = [&](std::int64_t id) { return prepare_match(plan, game, schedule->match(id)); },
         .take = commit});
}

void Runner::finish() {
    workers_.clear();
    unwatch_all_written(listener_, database_);
}

}  // namespace seabattle::contest
