#include "arena/contest/withdraw.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "arena/contest/play_out.hpp"
#include "arena/contest/readmission.hpp"
#include "arena/intake/line_up.hpp"
#include "protocol/text.hpp"

namespace seabattle::contest {
namespace {

using Step = WithdrawRequest::Step;

int bot_to_withdraw(const intake::Context& context, const model::Plan& plan, const std::string& given) {
    try {
        return *intake::entrant_named(context.submissions, plan.bots, "bot", given);
    } catch (const intake::BadField& error) {
        throw InputError("withdraw " + error.problem());
    }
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

}  // namespace

Standings withdraw_bot(const intake::Context& context, const WithdrawRequest& request) {
    store::Database database = store::Database::open_to_write(request.folder);
    const Format& format = format_of(database);
    model::Plan plan = database.plan();
    if (const std::string refusal = format.why_not(Change::withdrawal, plan); !refusal.empty()) {
        throw InputError(refusal);
    }
    const int named = bot_to_withdraw(context, plan, request.bot);
    const std::vector<int> versions = versions_meant(plan, named, request);
    for (const int version : versions) {
        model::Entrant& bot = plan.bots[version];
        bot.withdrawn = request.step != Step::undo;
        bot.voided = request.step == Step::make_void || (bot.voided && bot.withdrawn);
    }
    const std::string name = printable(plan.bots[named].name);
    if (std::ranges::none_of(plan.bots, &model::Entrant::is_ranked)) {
        throw InputError(fmt::format("{} is the last bot in the ranking, and so must stay", name));
    }
    const WithdrawalEffect effect = format.after_withdrawal(plan, database.plan());
    plan.complete = plan.complete && !has_matches_due(database, plan);
    database.save_plan(plan);
    context.listener.note(what_was_done(plan, versions) +
                          (effect.remark.empty() ? "" : ". " + effect.remark));

    // Only now, as the keeper must know which games are void.
    Scorekeeper keeper(database);
    keeper.catch_up(database);
    if (plan.complete && keeper.director().has_more(plan)) {
        plan.complete = false;
        database.save_plan(plan);
    }
    if (!plan.complete || effect.owes_games) {
        context.listener.note("To play what is left: " + command_to_go_on(database));
    }
    return publish(database, keeper.results(database));
}

}  // namespace seabattle::contest
