#include "arena/formats/ladder/run.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/contest/readmission.hpp"
#include "arena/formats/ladder/entry.hpp"
#include "arena/formats/ladder/options.hpp"
#include "arena/matches/results_folder.hpp"
#include "arena/model/plan_json.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::formats {
namespace {

store::Database start_ladder(const intake::Context& context, const LadderRequest& request) {
    const fs::path folder = matches::results_folder(request.folder, "");
    model::Plan plan{.settings = request.settings, .open_entry = true};
    const int entered =
        enter_ladder(context, context.job(plan.settings), *request.game, plan, request.entries);
    if (entered < 2) {
        throw InputError(
            fmt::format("a ladder needs two bots, and {} can play; submit more, or name some, such as levels",
                        entered == 0 ? "none" : "only one"));
    }
    plan.settings.anchor = intake::entrant_named(context.submissions, plan.bots, "anchor", request.anchor);
    set_allowance(plan, plan.settings.games * entered);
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

store::Database update_ladder(const intake::Context& context, const LadderRequest& request) {
    // Looked at first, as opening it to write would migrate it.
    if (contest::format_of(store::Database::open_to_read(request.folder)).name() != "ladder") {
        throw InputError(
            fmt::format("{} holds a tournament that is no ladder; choose another folder, or extend it with "
                        "`seabattle resume`",
                        printable(request.folder.string())));
    }
    store::Database database = store::Database::open_to_write(request.folder);
    model::Plan plan = database.plan();
    if (!request.given.empty()) {
        require_same_terms(context, request, plan);
    }
    std::int64_t to_measure = take_new_terms(request, plan.settings) ? std::ssize(plan.bots) : 0;

    host::Job job = context.job(plan.settings);
    job.hidden.push_back(database.folder());
    const contest::Absences absences = contest::readmit_all(context, job, database, plan);
    for (std::size_t bot = 0; bot < plan.bots.size(); ++bot) {
        to_measure += database.plan().bots[bot].absent && plan.bots[bot].plays() ? 1 : 0;
    }
    to_measure += enter_ladder(context, job, *database.game(), plan, request.entries);
    contest::note_absences(context, plan, absences);
    set_allowance(plan, allowance_of(plan) + plan.settings.games * to_measure);
    plan.complete = plan.complete && allowance_of(plan) == 0;
    database.save_plan(plan);
    return database;
}

}  // namespace

contest::Standings run_ladder(const intake::Context& context, const LadderRequest& request) {
    store::Database database = store::Database::exists(request.folder) ? update_ladder(context, request)
                                                                       : start_ladder(context, request);
    const std::int64_t before = database.game_count();
    contest::Standings standings = contest::play_out(context, database, request.entries.jobs);
    if (!standings.interrupted) {
        const std::int64_t played = database.game_count() - before;
        context.listener.note(played == 0 ? "The ladder is up to date; nothing was played"
                                          : "Played " + counted(played, "game"));
    }
    return standings;
}

contest::Standings continue_ladder(const intake::Context& context, const fs::path& folder, int jobs,
                                   const LadderRun& run) {
    store::Database database = update_ladder(context, {.folder = folder, .entries = {.jobs = jobs}});
    if (!run.keeper || !run.keeper->can_follow(database)) {
        run.keeper.emplace(database);
    }
    return contest::play_out(context, database, *run.keeper, {jobs, run.should_end});
}

}  // namespace seabattle::formats
