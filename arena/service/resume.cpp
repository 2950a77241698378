#include "arena/service/resume.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/service/play_out.hpp"
#include "arena/support/hash.hpp"
#include "arena/tournament/seeds.hpp"
#include "protocol/text.hpp"

namespace seabattle::service {
namespace {

/// So that an interrupted `resume --add` can simply be repeated.
void drop_those_present(const Context& context, const model::Plan& plan,
                        std::vector<intake::Candidate>& newcomers) {
    std::erase_if(newcomers, [&](const intake::Candidate& candidate) {
        const bool present = std::ranges::any_of(
            plan.bots, [&](const model::Entrant& bot) { return intake::is_entrant(candidate, bot); });
        if (present) {
            context.listener.note(
                fmt::format("note: {} is in the tournament already", printable(candidate.names.front())));
        }
        return present;
    });
}

void readmit_all(const Context& context, const host::Job& job, model::Plan& plan) {
    if (plan.seed_scheme != tournament::seed_scheme) {
        throw InputError(
            "this tournament draws its seeds in a way that this version of seabattle does not know; use a "
            "newer version");
    }
    bool levels_changed = false;
    for (model::Entrant& bot : plan.bots) {
        levels_changed = intake::readmit(job, context.submissions, bot) || levels_changed;
    }
    if (levels_changed) {
        context.listener.note(
            fmt::format("warning: the built-in bots have changed since seabattle {} began this tournament; "
                        "their new games may differ in strength",
                        printable(plan.arena_version)));
    }
    note_unconfined(context, plan.bots);
}

void extend(model::Plan& plan, std::int64_t games, LineUp added) {
    // A finished tournament's seed has been published.
    const std::string seed = plan.random_seed ? random_token() : plan.stages.front().seed;
    const int old_count = static_cast<int>(plan.bots.size());
    if (games > plan.settings.games) {
        plan.stages.push_back({seed, 0, old_count, plan.settings.games, games});
        plan.settings.games = games;
        plan.complete = false;
    }
    if (!added.bots.empty()) {
        std::ranges::move(added.bots, std::back_inserter(plan.bots));
        plan.stages.push_back({seed, old_count, static_cast<int>(plan.bots.size()), 0, games});
        plan.complete = false;
    }
    std::ranges::move(added.excluded, std::back_inserter(plan.excluded));
    std::erase_if(plan.excluded, [&](const model::ExcludedBot& bot) {
        return std::ranges::count(plan.bots, bot.name, &model::Entrant::name) > 0;
    });
}

}  // namespace

Standings resume_tournament(const Context& context, ResumeRequest request) {
    store::Database database = store::Database::open_to_write(request.folder);
    model::Plan plan = database.plan();
    const std::int64_t games = request.games.value_or(plan.settings.games);
    if (games < plan.settings.games) {
        throw BadField("games", fmt::format("can only grow, and this tournament has {} for each pairing",
                                            plan.settings.games));
    }
    Field& newcomers = request.newcomers;
    drop_those_present(context, plan, newcomers.candidates);
    const bool extending = games > plan.settings.games || !newcomers.candidates.empty();
    if (extending && plan.settings.shard) {
        throw InputError("a shard cannot be extended; merge the shards, and extend the result");
    }
    if (!newcomers.candidates.empty() && (plan.settings.comparison || plan.settings.curve_precision)) {
        throw BadField("add", plan.settings.comparison
                                  ? "does not go with a comparison, which is between two bots"
                                  : "does not go with a run that stops at a precision");
    }
    if (extending || !plan.complete) {
        host::Job job = context.job(plan.settings);
        job.hidden.push_back(database.folder());
        readmit_all(context, job, plan);
        newcomers.taken_names = names_of(plan.bots);
        extend(plan, games, line_up(context, job, *database.game(), plan.settings, newcomers));
        database.save_plan(plan);
    }
    return play_out(context, database, newcomers.jobs);
}

}  // namespace seabattle::service
