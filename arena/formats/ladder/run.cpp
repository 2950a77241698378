#include "arena/formats/ladder/run.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/contest/readmission.hpp"
#include "arena/formats/ladder/closing.hpp"
#include "arena/formats/ladder/entry.hpp"
#include "arena/formats/ladder/options.hpp"
#include "arena/formats/ladder/renaming.hpp"
#include "arena/matches/results_folder.hpp"
#include "arena/model/plan_json.hpp"
#include "arena/store/folder_lock.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::formats {
namespace {

/// One that cannot play is left out, and its old version plays on.
intake::LineUp line_up_submitted(const intake::Context& context, const host::Job& job,
                                 const games::Game& game, const model::Plan& plan,
                                 const std::vector<intake::Candidate>& candidates, int jobs) {
    return intake::line_up(context, job, game, plan.settings, {candidates, jobs, true});
}

store::Database start_ladder(const intake::Context& context, const LadderRequest& request) {
    const fs::path folder = matches::results_folder(request.folder, "");
    model::Plan plan{.settings = request.settings, .open_entry = true};
    const host::Job job = context.job(plan.settings);
    int entered = take_places(context.listener, plan,
                              line_up_named(context, job, *request.game, plan, request.entries));
    entered += take_places(context.listener, plan,
                           line_up_submitted(context, job, *request.game, plan,
                                             new_submissions(context, plan), request.entries.jobs));
    if (entered < 2) {
        throw InputError(
            fmt::format("a ladder needs two bots, and {} can play; submit more, or name some, such as levels",
                        entered == 0 ? "none" : "only one"));
    }
    plan.settings.anchor = intake::entrant_named(context.submissions, plan.bots, "anchor", request.anchor);
    if (request.closes) {
        close_ladder(plan);
    }
    return contest::create_tournament(folder, std::move(plan), request.seed);
}

/// Games under other rules or limits would not be comparable.
void require_same_terms(const intake::Context& context, const LadderRequest& request,
                        const model::Plan& plan) {
    model::Plan asked{.settings = request.settings, .bots = plan.bots};
    asked.settings.anchor = intake::entrant_named(context.submissions, plan.bots, "anchor", request.anchor);
    const Json wanted = model::settings_json(asked);
    const Json kept = model::settings_json(plan);
    for (const std::string& flag : request.given) {
        std::string key = flag;
        std::ranges::replace(key, '-', '_');
        const bool may_change = flag == "games" || flag == "precision" || flag == "allow-read";
        if (flag == "seed" ? request.seed != plan.stages.front().seed
                           : !may_change && kept.contains(key) && wanted.at(key) != kept.at(key)) {
            const std::string value = flag == "seed"    ? "another"
                                      : flag == "rules" ? plan.settings.rules_name
                                                        : json_text(kept.at(key));
            throw intake::BadField(flag,
                                   fmt::format("cannot change once a ladder has begun, and this one has {}; "
                                               "leave it out, or start a new ladder",
                                               printable(value, 80)));
        }
    }
}

/// Whether the ladder is to be measured anew.
bool take_new_terms(const LadderRequest& request, model::Settings& settings) {
    for (const std::string& folder : request.settings.allow_read) {
        if (std::ranges::count(settings.allow_read, folder) == 0) {
            settings.allow_read.push_back(folder);
        }
    }
    settings.lanes = request.settings.lanes ? request.settings.lanes : settings.lanes;
    const std::pair before(settings.games, precision_of(settings));
    settings.games = request.given.contains("games") ? request.settings.games : settings.games;
    if (request.given.contains("precision")) {
        contest::set_options(settings, LadderOptions{precision_of(request.settings)});
    }
    return before != std::pair(settings.games, precision_of(settings));
}

void update_ladder(const intake::Context& context, store::Database& database, const LadderRequest& request) {
    const std::shared_ptr<const store::BotIndex> index = context.submissions.index();
    // All that takes time is done on a copy, as another process may be playing.
    model::Plan draft = database.plan();
    if (!request.given.empty()) {
        require_same_terms(context, request, draft);
    }
    follow_roster(*index, draft);
    take_new_terms(request, draft.settings);
    if (request.reopens) {
        reopen_ladder(draft);
    }
    host::Job job = context.job(draft.settings);
    job.hidden.push_back(database.folder());
    const contest::Absences absences = contest::readmit_all(context, job, database, draft);
    const intake::LineUp named = line_up_named(context, job, *database.game(), draft, request.entries);
    const std::vector<intake::Candidate> submitted = new_submissions(context, draft, request.came_in_time);
    std::vector<std::string> in_time;
    std::ranges::transform(submitted, std::back_inserter(in_time), versioned_name);

    // Before the entrants' new bots are started, so that none of them can put it off.
    database.change_plan([&](model::Plan& plan) {
        follow_roster(*index, plan);
        allow_games_for(plan, take_new_terms(request, plan.settings) ? std::ssize(plan.bots) : 0);
        if (request.reopens) {
            request.before_reopening();
            reopen_ladder(plan);
        }
        take_readmission(plan, draft);
        plan.excluded.clear();
        take_places(context.listener, plan, named);
        if (request.closes) {
            close_ladder(plan, in_time);
        }
    });
    const intake::LineUp entering =
        line_up_submitted(context, job, *database.game(), draft, submitted, request.entries.jobs);
    database.change_plan([&](model::Plan& plan) { take_places(context.listener, plan, entering); });
    contest::note_absences(context, database.plan(), absences);
    contest::note_stored_bots(context.submissions, database);
}

contest::Standings play_ladder(const intake::Context& context, store::Database database, int jobs) {
    std::string store_seen;
    const auto drop_removed = [&] {
        const std::string store = context.submissions.stamp();
        const bool is_due = std::exchange(store_seen, store) != store &&
                            std::ranges::any_of(database.plan().bots, [&](const model::Entrant& bot) {
                                return bot.plays() && contest::is_removed(context.submissions, bot);
                            });
        if (is_due) {
            update_ladder(context, database, {.entries = {.jobs = jobs}});
        }
        return is_due;
    };
    const std::int64_t before = database.game_count();
    contest::Standings standings = contest::play_out(context, database, {jobs, drop_removed});
    if (!standings.interrupted) {
        const std::int64_t played = database.game_count() - before;
        context.listener.note(played == 0 ? "The ladder is up to date; nothing was played"
                                          : "Played " + counted(played, "game"));
    }
    return standings;
}

}  // namespace

void steer_ladder(const intake::Context& context, const LadderRequest& request) {
    // Looked at first, as opening it to write would migrate it.
    if (contest::format_of(store::Database::open_to_read(request.folder)).name() != "ladder") {
        throw InputError(
            fmt::format("{} holds a tournament that is no ladder; choose another folder, or extend it with "
                        "`seabattle resume`",
                        printable(request.folder.string())));
    }
    store::Database database = store::Database::open_to_steer(request.folder);
    update_ladder(context, database, request);
}

contest::Standings run_ladder(const intake::Context& context, const LadderRequest& request) {
    const int jobs = request.entries.jobs;
    if (!store::Database::exists(request.folder)) {
        return play_ladder(context, start_ladder(context, request), jobs);
    }
    steer_ladder(context, request);
    try {
        return play_ladder(context, store::Database::open_to_write(request.folder), jobs);
    } catch (const store::FolderInUse&) {
        context.listener.note("Another seabattle is playing this ladder, and goes on with it as it is now");
        return {request.folder, contest::sum_up(store::Database::open_to_read(request.folder))};
    }
}

}  // namespace seabattle::formats
