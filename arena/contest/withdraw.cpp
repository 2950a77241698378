#include "arena/contest/withdraw.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "arena/contest/play_out.hpp"
#include "arena/contest/readmission.hpp"
#include "arena/intake/line_up.hpp"
#include "arena/intake/names.hpp"
#include "arena/store/folder_lock.hpp"
#include "protocol/text.hpp"

namespace seabattle::contest {
namespace {

using Step = WithdrawRequest::Step;

/// Nothing for a name that may yet enter.
std::optional<int> bot_to_withdraw(const store::Submissions& submissions, const model::Plan& plan,
                                   const WithdrawRequest& request) {
    try {
        return intake::entrant_named(submissions, plan.bots, "bot", request.bot);
    } catch (const intake::BadField& error) {
        if (!plan.open_entry) {
            throw InputError("withdraw " + error.problem());
        }
    }
    std::vector<std::string> names = request.expected;
    std::ranges::copy(plan.barred, std::back_inserter(names));
    const std::string name = submissions.spelling_of(request.bot);
    if (std::ranges::count(names, name) == 0 && !submissions.has_held(name)) {
        std::ranges::copy(intake::names_of(plan.bots), std::back_inserter(names));
        throw InputError(fmt::format("withdraw names \"{}\", which has neither entered nor been invited{}",
                                     printable(name, 80), intake::suggest_name(name, names)));
    }
    return std::nullopt;
}

std::string mark_name(model::Plan& plan, const std::string& name, Step step) {
    if (step == Step::undo) {
        std::erase(plan.barred, name);
    } else if (!plan.keeps_out(name)) {
        plan.barred.push_back(name);
    }
    return printable(name) + (step == Step::undo ? " is not withdrawn any more"
                                                 : " is withdrawn, so no bot of that name enters");
}

/// A bare name voids all its versions, and so undoes that for all. Otherwise it means the latest.
std::vector<int> versions_meant(const model::Plan& plan, int named, const WithdrawRequest& request) {
    const model::Entrant& bot = plan.bots[named];
    const bool is_only_withdrawn = bot.withdrawn && !bot.voided;
    if (!bot.version || intake::split_version(request.bot).second || request.step == Step::withdraw ||
        (request.step == Step::undo && is_only_withdrawn)) {
        return {named};
    }
    std::vector<int> versions;
    for (int other = 0; other < std::ssize(plan.bots); ++other) {
        if (plan.bots[other].version && plan.bots[other].bare_name() == bot.bare_name()) {
            versions.push_back(other);
        }
    }
    return versions;
}

std::string what_was_done(const model::Plan& plan, const std::vector<int>& versions) {
    std::vector<std::string> names;
    std::ranges::transform(versions, std::back_inserter(names),
                           [&](int bot) { return printable(plan.bots[bot].name_with_version()); });
    const std::string subject =
        fmt::format("{} {}", fmt::join(names, ", "), names.size() == 1 ? "is" : "are");
    const model::Entrant& bot = plan.bots[versions.front()];
    if (!bot.voided) {
        return subject + (bot.withdrawn ? " withdrawn; its games still count for its opponents"
                                        : " not withdrawn any more");
    }
    const bool has_other_versions = std::ranges::any_of(plan.bots, [&](const model::Entrant& other) {
        return other.version && other.bare_name() == bot.bare_name() && !other.voided;
    });
    return fmt::format("{} withdrawn, and {} games are void{}", subject, names.size() == 1 ? "its" : "their",
                       has_other_versions ? "; those of its other versions still count" : "");
}

std::string mark_versions(model::Plan& plan, int named, const WithdrawRequest& request) {
    const std::vector<int> versions = versions_meant(plan, named, request);
    for (const int version : versions) {
        model::Entrant& bot = plan.bots[version];
        bot.withdrawn = request.step != Step::undo;
        bot.voided = request.step == Step::make_void || (bot.voided && bot.withdrawn);
    }
    if (std::ranges::none_of(plan.bots, &model::Entrant::is_ranked)) {
        throw InputError(fmt::format("{} is the last bot in the ranking, and so must stay",
                                     printable(plan.bots[named].name)));
    }
    return what_was_done(plan, versions);
}

WithdrawalEffect mark(const store::Submissions& submissions, store::Database& database,
                      const WithdrawRequest& request) {
    const Format& format = format_of(database);
    WithdrawalEffect effect;
    database.change_plan([&](model::Plan& plan) {
        if (const std::string refusal = format.why_not(Change::withdrawal, plan); !refusal.empty()) {
            throw InputError(refusal);
        }
        const std::optional<int> named = bot_to_withdraw(submissions, plan, request);
        const std::string done = named ? mark_versions(plan, *named, request)
                                       : mark_name(plan, submissions.spelling_of(request.bot), request.step);
        effect = format.after_withdrawal(plan, database.plan());
        effect.remark = done + (effect.remark.empty() ? "" : ". " + effect.remark);
        plan.complete = plan.complete && !has_matches_due(database, plan);
    });
    return effect;
}

}  // namespace

std::string mark_withdrawal(const store::Submissions& submissions, const WithdrawRequest& request) {
    store::Database database = store::Database::open_to_steer(request.folder);
    return mark(submissions, database, request).remark;
}

Standings withdraw_bot(const intake::Context& context, const WithdrawRequest& request) {
    store::Database steered = store::Database::open_to_steer(request.folder);
    const WithdrawalEffect effect = mark(context.submissions, steered, request);
    context.listener.note(effect.remark);

    // Only now, as the keeper must know which games are void. A reader's view stays put while others play.
    const store::Database marked = store::Database::open_to_read(request.folder);
    std::optional<Scorekeeper> keeper;
    read_stored_matches(context, marked, keeper);
    if (marked.plan().complete && keeper->director().has_more(marked.plan())) {
        steered.change_plan([](model::Plan& plan) { plan.complete = false; });
    }
    const store::Database database = store::Database::open_to_read(request.folder);
    read_stored_matches(context, database, keeper);
    if ((!database.plan().complete || effect.owes_games) && !store::is_locked(request.folder)) {
        context.listener.note("To play what is left: " + command_to_go_on(database));
    }
    return publish(database, keeper->results(database));
}

}  // namespace seabattle::contest
