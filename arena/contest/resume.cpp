#include "arena/contest/resume.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/contest/play_out.hpp"
#include "arena/contest/readmission.hpp"
#include "arena/support/hash.hpp"
#include "arena/matches/file_watch.hpp"
#include "protocol/text.hpp"

namespace seabattle::contest {
namespace {

/// So that an interrupted `resume --add` can simply be repeated.
void drop_those_present(const intake::Context& context, const model::Plan& plan,
                        std::vector<intake::Candidate>& newcomers) {
    for (intake::Candidate& candidate : newcomers) {
        try {
            intake::identify(context.job(plan.settings), context.submissions, candidate, plan.settings);
        } catch (const InputError&) {
            // The line-up says what is wrong with it.
            candidate.hash = "unknown";
        }
    }
    std::erase_if(newcomers, [&](const intake::Candidate& candidate) {
        const auto found = std::ranges::find_if(
            plan.bots, [&](const model::Entrant& bot) { return intake::is_entrant(candidate, bot); });
        const bool present = found != plan.bots.end();
        if (present) {
            context.listener.note(fmt::format(
                "note: {} is in the tournament already{}", printable(candidate.names.front()),
                found->withdrawn ? ", but withdrawn; `seabattle withdraw --undo` puts it back" : ""));
        }
        return present;
    });
}

void require_extensible(const model::Plan& plan, bool adds_bots) {
    const model::Settings& settings = plan.settings;
    if (plan.has_person()) {
        throw InputError("the games that `play` saved cannot be extended; play more into a new --out");
    }
    if (settings.shard) {
        throw InputError("a shard cannot be extended; merge the shards, and extend the result");
    }
    if (settings.system != model::System::round_robin &&
        (settings.system != model::System::grades || adds_bots)) {
        throw intake::BadField(adds_bots ? "add" : "games",
                       settings.system == model::System::ladder
                           ? "does not go with a ladder; give new bots and --games to `seabattle ladder`"
                           : fmt::format("extends only a round robin, and the system here is {}",
                                         model::system_name(settings.system)));
    }
    if (adds_bots && (settings.comparison || settings.curve_precision)) {
        throw intake::BadField("add", settings.comparison ? "does not go with a comparison, which is between two bots"
                                                  : "does not go with a run that stops at a precision");
    }
}

/// Going on without a bot is for the sake of the others, so there must be two of them.
void require_two_bots(const model::Plan& plan, const model::Plan& before, const Absences& absences) {
    for (const auto& [bot, cause] : absences) {
        if (!before.bots[bot].absent && std::ranges::count_if(plan.bots, &model::Entrant::plays) < 2) {
            throw InputError(matches::code_complaint(plan.bots[bot]).value_or(cause));
        }
    }
}

void extend(model::Plan& plan, std::int64_t games, intake::LineUp added) {
    // A finished tournament's seed has been published.
    const std::string seed = plan.random_seed ? random_token() : plan.stages.front().seed;
    const int old_count = static_cast<int>(plan.bots.size());
    if (games > plan.settings.games) {
        if (plan.settings.system == model::System::round_robin) {
            plan.stages.push_back({seed, 0, old_count, plan.settings.games, games});
        }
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

Standings resume_tournament(const intake::Context& context, ResumeRequest request) {
    store::Database database = store::Database::open_to_write(request.folder);
    model::Plan plan = database.plan();
    plan.settings.lanes = request.lanes ? request.lanes : plan.settings.lanes;
    const std::int64_t games = request.games.value_or(plan.settings.games);
    if (games < plan.settings.games) {
        throw intake::BadField("games", fmt::format("can only grow, and this tournament has {} for each pairing",
                                            plan.settings.games));
    }
    intake::EntryList& newcomers = request.newcomers;
    drop_those_present(context, plan, newcomers.candidates);
    const bool extending = games > plan.settings.games || !newcomers.candidates.empty();
    if (extending) {
        require_extensible(plan, !newcomers.candidates.empty());
    }
    if (extending || !plan.complete || plan.postponed > 0 || has_open_grades(database, plan)) {
        host::Job job = context.job(plan.settings);
        job.hidden.push_back(database.folder());
        const Absences absences = readmit_all(context, job, database, plan, request.unwatched);
        intake::note_unconfined(context, plan.bots);
        newcomers.taken_names = intake::names_of(plan.bots);
        extend(plan, games, intake::line_up(context, job, *database.game(), plan.settings, newcomers));
        require_two_bots(plan, database.plan(), absences);
        note_absences(context, plan, absences);
        reopen_if_due(database, plan);
        database.save_plan(plan);
    }
    return play_out(context, database, newcomers.jobs);
}

}  // namespace seabattle::contest
