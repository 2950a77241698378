#include "arena/contest/resume.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/contest/play_out.hpp"
#include "arena/contest/readmission.hpp"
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

void require_extensible(const Format& format, const model::Plan& plan, bool adds_bots) {
    if (const std::string refusal = format.why_not(adds_bots ? Change::more_bots : Change::more_games, plan);
        !refusal.empty()) {
        throw InputError(refusal);
    }
}

/// Whether it may go on, should the bots that were absent be back.
bool may_have_more(const Director& director, model::Plan plan) {
    for (model::Entrant& bot : plan.bots) {
        bot.absent = false;
    }
    return !plan.complete || plan.postponed > 0 || director.has_more(plan);
}

/// Going on without a bot is for the sake of the others, so there must be two of them.
void require_two_bots(const model::Plan& plan, const model::Plan& before, const Absences& absences) {
    for (const auto& [bot, cause] : absences) {
        if (!before.bots[bot].absent && std::ranges::count_if(plan.bots, &model::Entrant::plays) < 2) {
            throw InputError(matches::code_complaint(plan.bots[bot]).value_or(cause));
        }
    }
}

void extend(const Format& format, model::Plan& plan, std::int64_t games, intake::LineUp added) {
    if (games > plan.settings.games || !added.bots.empty()) {
        const model::Plan before = plan;
        plan.settings.games = games;
        std::ranges::move(added.bots, std::back_inserter(plan.bots));
        plan.complete = false;
        format.after_extension(plan, before);
    }
    std::ranges::move(added.excluded, std::back_inserter(plan.excluded));
    std::erase_if(plan.excluded, [&](const model::ExcludedBot& bot) {
        return std::ranges::count(plan.bots, bot.name, &model::Entrant::name) > 0;
    });
}

}  // namespace

Standings resume_tournament(const intake::Context& context, ResumeRequest request) {
    store::Database database = store::Database::open_to_write(request.folder);
    const Format& format = format_of(database);
    model::Plan plan = database.plan();
    plan.settings.lanes = request.lanes ? request.lanes : plan.settings.lanes;
    const std::int64_t games = request.games.value_or(plan.settings.games);
    if (games < plan.settings.games) {
        throw intake::BadField(
            "games",
            fmt::format("can only grow, and this tournament has {} for each pairing", plan.settings.games));
    }
    intake::EntryList& newcomers = request.newcomers;
    drop_those_present(context, plan, newcomers.candidates);
    const bool extending = games > plan.settings.games || !newcomers.candidates.empty();
    if (extending) {
        require_extensible(format, plan, !newcomers.candidates.empty());
    }
    std::optional<Scorekeeper> keeper;
    read_stored_matches(context, database, keeper);
    if (extending || may_have_more(keeper->director(), plan)) {
        host::Job job = context.job(plan.settings);
        job.hidden.push_back(database.folder());
        const Absences absences = readmit_all(context, job, database, plan, request.unwatched);
        intake::note_unconfined(context, plan.bots);
        newcomers.taken_names = intake::names_of(plan.bots);
        extend(format, plan, games,
               intake::line_up(context, job, *database.game(), plan.settings, newcomers));
        require_two_bots(plan, database.plan(), absences);
        note_absences(context, plan, absences);
        plan.complete =
            plan.complete && !has_matches_due(database, plan) && !keeper->director().has_more(plan);
        database.save_plan(plan);
    }
    return play_out(context, database, {newcomers.jobs}, std::move(keeper));
}

}  // namespace seabattle::contest
