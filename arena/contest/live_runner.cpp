#include "arena/contest/live_runner.hpp"

#include <algorithm>

#include "arena/contest/play_out.hpp"
#include "arena/contest/stored_matches.hpp"
#include "arena/matches/worker_pool.hpp"

namespace seabattle::contest {

/// Matches of one pairing, on a thread of their own.
struct LiveRunner::InPlay {
    std::array<int, 2> bots{};
    std::string owner;
    std::vector<matches::ScheduledMatch> matches;
    std::mutex mutex;  ///< Guards the next two.
    std::vector<model::MatchRecord> finished;
    std::vector<std::string> notes;
    std::optional<host::SharedTask> task;

    /// An opponent that only retires plays on, or its entrant could end another's matches again and again.
    bool goes_on_under(const model::Plan& plan) const {
        const int seat = plan.bots[bots[0]].bare_name() == owner ? 0 : 1;
        const model::Entrant& opponent = plan.bots[bots[1 - seat]];
        return matches.front().is_due(plan) ||
               (plan.counts(matches.front().id) && plan.bots[bots[seat]].plays() && opponent.retired &&
                !plan.keeps_out(opponent.bare_name()) && !opponent.withdrawn);
    }

    void play(const host::Job& job, const model::Plan& plan, const games::Game& game, matches::Logs& logs) {
        matches::Conditions conditions(game, plan.settings, plan.bots.size(), &logs);
        matches::WorkerPool worker(job, 1, conditions);
        const std::int64_t first = matches.front().id;
        worker.play({.from = first,
                     .to = first + std::ssize(matches),
                     .prepared =
                         [&](std::int64_t id) {
                             matches::PreparedMatch prepared = prepare_match(plan, game, matches[id - first]);
                             for (matches::Contender& contender : prepared.contenders) {
                                 contender.is_alone = matches.size() == 1;
                             }
                             return prepared;
                         },
                     .take =
                         [&](std::vector<model::MatchRecord>& ended) {
                             const std::lock_guard lock(mutex);
                             std::ranges::move(ended, std::back_inserter(finished));
                             std::ranges::move(conditions.trust.take_notes(), std::back_inserter(notes));
                             return true;
                         }});
        worker.clear();
    }
};

LiveRunner::LiveRunner(const intake::Context& context, store::Database& database,
                       std::optional<Scorekeeper>& keeper, host::TimeShares& shares)
    : context_(context),
      database_(database),
      keeper_(keeper),
      shares_(shares),
      logs_(database.folder(), database.plan().settings.transcript) {}

LiveRunner::~LiveRunner() = default;

void LiveRunner::read_schedule() {
    const std::unique_ptr<matches::Schedule> schedule = schedule_of(database_);
    const std::vector<std::int64_t> stored = database_.match_ids();
    plan_ = std::make_shared<model::Plan>(database_.plan());
    due_.clear();
    for (std::int64_t id = 0; id < schedule->match_count(); ++id) {
        if (!std::ranges::binary_search(stored, id) && schedule->match(id).is_due(*plan_)) {
            due_.emplace(id, schedule->match(id));
        }
    }
    in_play_.remove_if([&](const InPlay& playing) {
        const bool goes_on = playing.goes_on_under(*plan_);
        for (const matches::ScheduledMatch& match : playing.matches) {
            if (!goes_on) {
                started_.erase(match.id);
            } else if (started_.contains(match.id)) {
                due_.emplace(match.id, match);
            }
        }
        return !goes_on;
    });
}

void LiveRunner::follow_plan() {
    has_news_ = true;
    next_scheduling_ = {};
    read_schedule();
    read_stored_matches(context_, database_, keeper_);
}

void LiveRunner::collect() {
    std::exception_ptr failure;
    for (auto playing = in_play_.begin(); playing != in_play_.end();) {
        const bool has_ended = playing->task->has_ended();
        std::unique_lock lock(playing->mutex);
        // If this throws, they are still there for the next try.
        store_matches(context_.listener, database_, playing->finished);
        for (const model::MatchRecord& match : std::exchange(playing->finished, {})) {
            due_.erase(match.id);
            started_.erase(match.id);
            keeper_->add(*plan_, match);
            has_news_ = true;
        }
        for (const std::string& note : std::exchange(playing->notes, {})) {
            context_.listener.note(note);
        }
        lock.unlock();
        if (!has_ended) {
            ++playing;
            continue;
        }
        if (playing->task->failure() && !context_.stop.is_stopped()) {
            failure = playing->task->failure();
            failed_at_[playing->owner] = std::chrono::steady_clock::now();
        }
        for (const matches::ScheduledMatch& match : playing->matches) {
            started_.erase(match.id);
        }
        playing = in_play_.erase(playing);
    }
    if (failure) {
        read_schedule();
        std::rethrow_exception(failure);
    }
}

std::vector<BotLoad> LiveRunner::bot_loads() const {
    std::vector<BotLoad> loads;
    loads.reserve(plan_->bots.size());
    for (int bot = 0; bot < std::ssize(plan_->bots); ++bot) {
        loads.push_back({plan_->bots[bot].plays(), keeper_->game_seconds(bot)});
    }
    // A bot that has been quick until now may be stalling, and must not make its opponent wait for long.
    for (const InPlay& playing : in_play_) {
        const auto spent_by = [&](int seat) {
            return playing.task->turn().spent_on(plan_->bots[playing.bots[seat]].launch.folder).count() /
                   playing.matches.size();
        };
        if (std::optional<double>& seconds = loads[playing.bots[1]].game_seconds;
            spent_by(1) > std::max(3.0, 10 * spent_by(0))) {
            seconds = std::max(seconds.value_or(0), spent_by(1));
        }
    }
    for (const auto& [id, match] : due_) {
        loads[match.bots[0]].due_against.insert(match.bots[1]);
        loads[match.bots[1]].due_against.insert(match.bots[0]);
    }
    return loads;
}

std::string LiveRunner::owner_of(std::array<int, 2> bots, std::span<const BotLoad> loads) const {
    const bool is_held_up = plan_->bots[bots[1]].origin != model::Origin::level &&
                            loads[bots[1]].is_far_slower_than(loads[bots[0]]);
    return plan_->bots[bots[is_held_up ? 1 : 0]].bare_name();
}

bool LiveRunner::schedule_more(std::vector<BotLoad> loads) {
    const host::Instant start = std::chrono::steady_clock::now();
    std::set<std::string> owners;
    for (const auto& [id, match] : due_) {
        owners.insert(owner_of(match.bots, loads));
    }
    for (std::size_t bot = 0; bot < loads.size(); ++bot) {
        loads[bot].is_free = loads[bot].is_free && !owners.contains(plan_->bots[bot].bare_name());
    }
    const model::Round round = keeper_->director().pairings_for(*plan_, loads);
    if (!round.empty()) {
        database_.change_plan([&](model::Plan& plan) {
            plan.rounds.push_back(round);
            plan.complete = false;
        });
        read_schedule();
    }
    has_news_ = false;
    // A large field takes long to rate, and the bots need the cores more.
    const host::Instant end = std::chrono::steady_clock::now();
    next_scheduling_ = end + 3 * (end - start);
    return !round.empty();
}

/// A name has one match at a time, unless its matches are short or the machine has nothing else to do.
bool LiveRunner::may_start(const matches::ScheduledMatch& match, std::span<const BotLoad> loads) const {
    const std::string owner = owner_of(match.bots, loads);
    if (failed_at_.contains(owner) &&
        std::chrono::steady_clock::now() - failed_at_.at(owner) < std::chrono::seconds(5)) {
        return false;
    }
    const double limit = host::TimeShares::short_time.count();
    const bool is_short = match.games * (loads[match.bots[0]].game_seconds.value_or(limit) +
                                         loads[match.bots[1]].game_seconds.value_or(limit)) <
                          limit;
    // The rest of the room is kept for quick bots and newcomers.
    constexpr int most_slow_for_a_job = 16;
    if (!is_short && loads[match.bots[0]].game_seconds && loads[match.bots[1]].game_seconds &&
        std::ssize(in_play_) >= std::int64_t{most_slow_for_a_job} * shares_.jobs()) {
        return false;
    }
    return std::ssize(in_play_) < shares_.jobs() ||
           std::ranges::none_of(in_play_, [&](const InPlay& playing) {
               return playing.owner == owner && !(is_short && playing.task->is_short());
           });
}

bool LiveRunner::start_next(std::span<const BotLoad> loads) {
    std::map<std::string, const matches::ScheduledMatch*> firsts;
    for (const auto& [id, match] : due_) {
        if (!started_.contains(id)) {
            firsts.try_emplace(owner_of(match.bots, loads), &match);
        }
    }
    std::erase_if(firsts, [&](const auto& first) { return !may_start(*first.second, loads); });
    const auto next =
        std::ranges::min_element(firsts, {}, [&](const auto& first) { return shares_.used_by(first.first); });
    if (next != firsts.end()) {
        start(*next->second, next->first);
    }
    return next != firsts.end();
}

void LiveRunner::start(const matches::ScheduledMatch& first, const std::string& owner) {
    std::list<InPlay> added(1);
    InPlay& playing = added.front();
    playing.bots = first.bots;
    playing.owner = owner;
    playing.matches = {first};
    // With lanes, one process serves the whole pairing.
    for (std::optional<std::int64_t> id = first.sequel;
         plan_->settings.lanes > 0 && id && due_.contains(*id) && !started_.contains(*id);
         id = due_.at(*id).sequel) {
        playing.matches.push_back(due_.at(*id));
    }
    playing.task.emplace(
        shares_, owner, context_.stop,
        [this, &playing, plan = plan_, game = database_.game()](const StopToken& stop, host::Turn& turn) {
            host::Job job = context_.under(stop, &turn).job(plan->settings);
            job.hidden.push_back(database_.folder());
            playing.play(job, *plan, *game, logs_);
        });
    for (const matches::ScheduledMatch& match : playing.matches) {
        started_.insert(match.id);
    }
    in_play_.splice(in_play_.end(), added);
}

void LiveRunner::start_more() {
    std::vector<BotLoad> loads = bot_loads();
    for (InPlay& playing : in_play_) {
        if (const std::string owner = owner_of(playing.bots, loads); owner != playing.owner) {
            playing.owner = owner;
            playing.task->turn().pass_to(owner);
            has_news_ = true;
        }
    }
    const bool has_free_job = due_.size() == started_.size() && host::has_room_beside(shares_, in_play_);
    if (has_news_ && (has_free_job || std::chrono::steady_clock::now() >= next_scheduling_) &&
        schedule_more(loads)) {
        loads = bot_loads();
    }
    while (host::has_room_beside(shares_, in_play_) && start_next(loads)) {
    }
}

std::map<std::string, Backlog> LiveRunner::backlogs() const {
    const std::vector<BotLoad> loads = bot_loads();
    std::map<std::string, Backlog> backlogs;
    for (const auto& [id, match] : due_) {
        const std::string owner = owner_of(match.bots, loads);
        Backlog& backlog = backlogs[owner];
        backlog.games += match.games;
        backlog.game_seconds =
            keeper_->game_seconds(match.bots[plan_->bots[match.bots[0]].bare_name() == owner ? 0 : 1]);
    }
    for (const InPlay& playing : in_play_) {
        if (const auto backlog = backlogs.find(playing.owner); backlog != backlogs.end()) {
            backlog->second.is_in_play = true;
            backlog->second.is_taking_long = backlog->second.is_taking_long || !playing.task->is_short();
        }
    }
    return backlogs;
}

}  // namespace seabattle::contest
