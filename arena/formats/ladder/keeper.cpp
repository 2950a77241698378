#include "arena/formats/ladder/keeper.hpp"

#include <fmt/format.h>

#include "arena/contest/play_out.hpp"
#include "arena/formats/ladder/closing.hpp"
#include "arena/formats/ladder/options.hpp"
#include "arena/formats/ladder/renaming.hpp"

namespace seabattle::formats {

void LadderKeeper::NewNotes::note(const std::string& line) {
    if (told_.insert(line).second) {
        listener_.note(line);
    }
}

LadderKeeper::LadderKeeper(const intake::Context& context, fs::path folder, host::TimeShares& shares,
                           HandIns hand_ins, std::optional<contest::Scorekeeper> scores)
    : context_(context),
      folder_(std::move(folder)),
      shares_(shares),
      hand_ins_(std::move(hand_ins)),
      last_error_(context.listener, "the ladder cannot play"),
      scores_(std::move(scores)),
      thread_(context.stop, [this](const StopToken& stop) { return work(stop), Background::Rest(); }) {}

std::map<std::string, contest::Backlog> LadderKeeper::backlogs() const {
    const std::lock_guard lock(mutex_);
    return backlogs_;
}

void LadderKeeper::work(const StopToken& stop) {
    const intake::Context context = context_.under(stop);
    try {
        for (std::int64_t ends_seen = 0;; stop.throw_if_stopped()) {
            if (!last_error_.attempt([&] { step(context); })) {
                reviewed_.clear();
                std::this_thread::sleep_for(std::chrono::milliseconds(500));
            }
            shares_.await_an_end(ends_seen, std::chrono::milliseconds(100));
        }
    } catch (const Interrupted&) {
        entering_.clear();
    }
    if (runner_ && !reviewed_.empty()) {
        last_error_.attempt([&] {
            runner_->collect();
            publish(false);
        });
    }
    runner_.reset();
}

void LadderKeeper::step(const intake::Context& context) {
    if (!runner_) {
        database_.emplace(store::Database::open_to_write(folder_));
        runner_.emplace(context, *database_, scores_, shares_);
    }
    // Counted first, as a hand-in is in the store before it counts as checked.
    unchecked_ = hand_ins_.unchecked();
    const std::string sources = fmt::format("{} {}", unchecked_, context.submissions.stamp());
    if (database_->follow_plan() || sources != reviewed_) {
        reviewed_.clear();
        review_bots(context);
        reviewed_ = sources;
    }
    runner_->collect();
    enter_newcomers(context);
    close_if_due();
    runner_->start_more();
    rest_if_due();
    std::map<std::string, contest::Backlog> backlogs = runner_->backlogs();
    const std::lock_guard lock(mutex_);
    backlogs_.swap(backlogs);
}

void LadderKeeper::review_bots(const intake::Context& context) {
    const intake::Context quiet{context.host, context.submissions, context.stop, new_notes_};
    database_->change_plan([&](model::Plan& plan) { follow_roster(*context.submissions.index(), plan); });
    model::Plan draft = database_->plan();
    const contest::Absences absences =
        contest::readmit_all(quiet, quiet.job(draft.settings), *database_, draft);
    const std::vector<intake::Candidate> newcomers = new_submissions(quiet, draft, hand_ins_.came_in_time);
    const auto is_new = [&](const std::string& name) {
        return std::ranges::any_of(newcomers, [&](const auto& one) { return one.names.front() == name; });
    };
    database_->change_plan([&](model::Plan& plan) {
        take_readmission(plan, draft);
        std::erase_if(plan.excluded,
                      [&](const model::ExcludedBot& bot) { return bot.submitted && !is_new(bot.name); });
    });
    contest::note_absences(quiet, draft, absences);
    std::set<std::string> wanted;
    std::ranges::transform(newcomers, std::inserter(wanted, wanted.end()), versioned_name);
    entering_.remove_if(
        [&](const Entry& entry) { return wanted.erase(versioned_name(entry.candidate)) == 0; });
    waiting_.clear();
    std::ranges::copy_if(newcomers, std::back_inserter(waiting_), [&](const intake::Candidate& candidate) {
        return wanted.contains(versioned_name(candidate)) && !left_out_.contains(versioned_name(candidate));
    });
    runner_->follow_plan();
}

void LadderKeeper::enter_newcomers(const intake::Context& context) {
    const auto has_ended = [](const Entry& entry) { return entry.task->has_ended(); };
    for (auto found = entering_.end();
         (found = std::ranges::find_if(entering_, has_ended)) != entering_.end();) {
        std::list<Entry> ended;
        ended.splice(ended.end(), entering_, found);
        if (found->task->failure()) {
            std::rethrow_exception(found->task->failure());
        }
        for (const model::Entrant& bot : found->result.bots) {
            context.submissions.note_use(bot.hash, folder_);
        }
        database_->change_plan(
            [&](model::Plan& plan) { take_places(context.listener, plan, found->result); });
        if (found->result.bots.empty()) {
            left_out_.insert(versioned_name(found->candidate));
        }
        runner_->follow_plan();
    }
    while (!waiting_.empty() && host::has_room_beside(shares_, entering_)) {
        std::list<Entry> added(1);
        Entry& entry = added.front();
        entry.candidate = waiting_.front();
        entry.task.emplace(
            shares_, entry.candidate.names.front(), context.stop,
            [this, &entry, settings = database_->plan().settings, game = database_->game()](
                const StopToken& stop, host::Turn& turn) {
                const intake::Context own = context_.under(stop, &turn);
                host::Job job = own.job(settings);
                job.hidden.push_back(folder_);
                entry.result = intake::line_up(own, job, *game, settings, {{entry.candidate}, 1, true});
            });
        entering_.splice(entering_.end(), added);
        waiting_.pop_front();
    }
}

void LadderKeeper::close_if_due() {
    const auto is_due = [&] {
        return waiting_.empty() && entering_.empty() && hand_ins_.are_past_deadline();
    };
    if (!database_->plan().closed_at_match && is_due()) {
        // Asked again here, or a later deadline could come just before, and find nothing to open.
        database_->change_plan([&](model::Plan& plan) {
            if (is_due() && close_ladder(plan)) {
                context_.listener.note(
                    "Every deadline has passed, so the ladder closes, and plays fresh games");
            }
        });
        runner_->follow_plan();
    }
}

void LadderKeeper::rest_if_due() {
    const model::Plan& now = database_->plan();
    const bool is_at_rest = runner_->is_at_rest() && waiting_.empty() && entering_.empty() &&
                            (!now.closed_at_match || unchecked_ == 0);
    if (is_at_rest && (!now.complete || allowance_of(now) > 0)) {
        model::Plan plan = now;
        plan.complete = true;
        set_allowance(plan, 0);
        try {
            database_->save_plan(plan);
        } catch (const store::PlanChanged&) {
            return;
        }
    }
    if (is_at_rest || std::chrono::steady_clock::now() - published_at_ > std::chrono::minutes(1)) {
        publish(true);
    }
}

void LadderKeeper::publish(bool goes_on) {
    const std::optional<std::string> stamp = store::Database::stamp(folder_);
    if (stamp == published_ && (goes_on || database_->plan().complete)) {
        return;
    }
    if (database_->follow_plan()) {
        reviewed_.clear();
        return;
    }
    published_at_ = std::chrono::steady_clock::now();
    report::Results results = scores_->results(*database_);
    results.is_being_played = goes_on;
    if (const std::exception_ptr failure = contest::publish(*database_, std::move(results)).write_failure) {
        std::rethrow_exception(failure);
    }
    published_ = stamp;
}

}  // namespace seabattle::formats
