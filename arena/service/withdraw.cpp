#include "arena/service/withdraw.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/service/line_up.hpp"
#include "arena/service/play_out.hpp"
#include "arena/service/readmission.hpp"
#include "protocol/text.hpp"

namespace seabattle::service {
namespace {

model::Entrant& bot_to_withdraw(const Context& context, model::Plan& plan, const std::string& given) {
    if (!can_do_without_a_bot(plan.settings)) {
        throw InputError(
            plan.settings.shard
                ? "nobody can be withdrawn from a shard; merge the shards, and withdraw from the result"
                : "nobody can be withdrawn from a comparison, or a run that stops at a precision");
    }
    try {
        return plan.bots[*entrant_named(context.submissions, plan.bots, "bot", given)];
    } catch (const BadField& error) {
        throw InputError("withdraw " + error.problem());
    }
}

std::string what_was_done(const model::Plan& plan, const model::Entrant& bot) {
    const std::string name = printable(bot.name_with_version());
    if (!bot.withdrawn) {
        return name + " is not withdrawn any more";
    }
    const bool has_other_versions = std::ranges::any_of(plan.bots, [&](const model::Entrant& other) {
        return other.version && other.bare_name() == bot.bare_name() && !other.voided;
    });
    return name + (!bot.voided ? " is withdrawn; its games still count for its opponents"
                   : has_other_versions
                       ? " is withdrawn, and its games are void; those of its other versions still count"
                       : " is withdrawn, and its games are void");
}

}  // namespace

Standings withdraw_bot(const Context& context, const WithdrawRequest& request) {
    using Step = WithdrawRequest::Step;
    store::Database database = store::Database::open_to_write(request.folder);
    model::Plan plan = database.plan();
    model::Entrant& bot = bot_to_withdraw(context, plan, request.bot);
    const model::Entrant before = bot;
    bot.withdrawn = request.step != Step::undo;
    bot.voided = request.step == Step::make_void || (bot.voided && bot.withdrawn);
    if (std::ranges::none_of(plan.bots, &model::Entrant::is_ranked)) {
        throw InputError(
            fmt::format("{} is the last bot in the ranking, and so must stay", printable(bot.name)));
    }
    if (plan.is_ladder() && (bot.voided != before.voided || (before.withdrawn && !bot.withdrawn))) {
        plan.allowance = plan.settings.games * std::ssize(plan.bots);
    }
    reopen_if_due(database, plan);
    database.save_plan(plan);
    context.listener.note(what_was_done(plan, bot));
    if (!plan.complete || plan.allowance > 0) {
        context.listener.note("To play what is left: " + command_to_go_on(database));
    }
    return publish(database);
}

}  // namespace seabattle::service
