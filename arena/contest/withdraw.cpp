#include "arena/contest/withdraw.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "arena/intake/line_up.hpp"
#include "arena/contest/play_out.hpp"
#include "arena/contest/readmission.hpp"
#include "protocol/text.hpp"

namespace seabattle::contest {
namespace {

using Step = WithdrawRequest::Step;

int bot_to_withdraw(const intake::Context& context, const model::Plan& plan, const std::string& given) {
    if (!can_do_without_a_bot(plan.settings)) {
        throw InputError(
            plan.settings.shard
                ? "nobody can be withdrawn from a shard; merge the shards, and withdraw from the result"
                : "nobody can be withdrawn from a comparison, or a run that stops at a precision");
    }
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

/// The levels that grades are measured against; none in any other tournament.
std::span<const model::Entrant> levels_of(const model::Plan& plan) {
    return std::span(plan.bots).last(plan.settings.levels.value_or(0));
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
    const bool is_level = versions.front() >= std::ssize(plan.bots) - std::ssize(levels_of(plan));
    return fmt::format("{} withdrawn, and {} games are void{}", subject, names.size() == 1 ? "its" : "their",
                       has_other_versions ? "; those of its other versions still count"
                       : is_level ? ". It is no longer a grade: a bot that beat it now has the highest other "
                                    "level that it beats, or none"
                                  : "");
}

}  // namespace

Standings withdraw_bot(const intake::Context& context, const WithdrawRequest& request) {
    store::Database database = store::Database::open_to_write(request.folder);
    model::Plan plan = database.plan();
    const int named = bot_to_withdraw(context, plan, request.bot);
    const std::vector<int> versions = versions_meant(plan, named, request);
    bool changes_ratings = false;
    for (const int version : versions) {
        model::Entrant& bot = plan.bots[version];
        const model::Entrant before = bot;
        bot.withdrawn = request.step != Step::undo;
        bot.voided = request.step == Step::make_void || (bot.voided && bot.withdrawn);
        changes_ratings =
            changes_ratings || bot.voided != before.voided || (before.withdrawn && !bot.withdrawn);
    }
    const std::string name = printable(plan.bots[named].name);
    if (std::ranges::none_of(plan.bots, &model::Entrant::is_ranked)) {
        throw InputError(fmt::format("{} is the last bot in the ranking, and so must stay", name));
    }
    if (plan.bots[named].voided && !levels_of(plan).empty() &&
        std::ranges::all_of(levels_of(plan), &model::Entrant::voided)) {
        throw InputError(fmt::format(
            "{} is the last level that these grades are measured against, so nobody would have a grade; run "
            "`seabattle grade` again with other --levels",
            name));
    }
    if (plan.is_ladder() && changes_ratings) {
        plan.allowance = plan.settings.games * std::ssize(plan.bots);
    }
    reopen_if_due(database, plan);
    database.save_plan(plan);
    context.listener.note(what_was_done(plan, versions));
    if (!plan.complete || plan.allowance > 0) {
        context.listener.note("To play what is left: " + command_to_go_on(database));
    }
    return publish(database);
}

}  // namespace seabattle::contest
