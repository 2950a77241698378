#include <fmt/format.h>

#include <algorithm>

#include "arena/cli/options.hpp"
#include "arena/cli/playing.hpp"
#include "arena/support/hash.hpp"
#include "arena/tournament/seeds.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

/// The bots to add that are not in already, so that an interrupted `resume --add` can simply be repeated.
std::vector<entry::Candidate> read_newcomers(const Arguments& arguments, const store::Plan& plan) {
    std::vector<entry::Candidate> newcomers = find_bots(arguments.texts("add"));
    std::erase_if(newcomers, [&](const entry::Candidate& candidate) {
        const bool present = std::ranges::any_of(
            plan.bots, [&](const store::Entrant& bot) { return entry::is_entrant(candidate, bot); });
        if (present) {
            note(fmt::format("note: {} is in the tournament already", printable(candidate.names.front())));
        }
        return present;
    });
    if (!newcomers.empty() && plan.settings.comparison) {
        arguments.refuse("add", "does not go with a comparison, which is between two bots");
    }
    return newcomers;
}

void readmit_all(host::Host& host, store::Plan& plan) {
    if (plan.seed_scheme != tournament::seed_scheme) {
        throw InputError(
            "this tournament draws its seeds in a way that this version of seabattle does not know; use a "
            "newer version");
    }
    bool levels_changed = false;
    for (store::Entrant& bot : plan.bots) {
        levels_changed = entry::readmit(host, bot) || levels_changed;
    }
    if (levels_changed) {
        note(
            fmt::format("warning: the built-in bots have changed since seabattle {} began this tournament; "
                        "their new games may differ in strength",
                        printable(plan.arena_version)));
    }
    note_unconfined(plan.bots);
}

void extend(store::Plan& plan, std::int64_t games, LineUp added) {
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
    std::erase_if(plan.excluded, [&](const store::ExcludedBot& bot) {
        return std::ranges::count(plan.bots, bot.name, &store::Entrant::name) > 0;
    });
}

int resume_tournament(const Arguments& arguments) {
    store::Database database = store::Database::open_to_write(arguments.operands.front());
    store::Plan plan = database.plan();
    const std::int64_t games = arguments.integer("games", 1, most_games).value_or(plan.settings.games);
    if (games < plan.settings.games) {
        arguments.refuse("games", fmt::format("can only grow, and this tournament has {} for each pairing",
                                              plan.settings.games));
    }
    Invitation invitation{.candidates = read_newcomers(arguments, plan), .jobs = read_jobs(arguments)};
    const bool extending = games > plan.settings.games || !invitation.candidates.empty();
    if (extending && plan.settings.shard) {
        throw InputError("a shard cannot be extended; merge the shards, and extend the result");
    }
    if (!invitation.candidates.empty() && plan.settings.curve_precision) {
        arguments.refuse("add", "does not go with a run that stops at a precision");
    }

    host::catch_interrupts();
    host::Host host(plan.settings.strict_cpu);
    host.hide(database.folder());
    if (extending || !plan.complete) {
        readmit_all(host, plan);
        std::ranges::transform(plan.bots, std::back_inserter(invitation.taken_names), &store::Entrant::name);
        const store::Settings usual;
        const entry::Terms terms{plan.settings, plan.settings.startup_ms != usual.startup_ms,
                                 plan.settings.memory_mb != usual.memory_mb};
        extend(plan, games, line_up(host, arguments, database.game(), terms, invitation));
        database.save_plan(plan);
    }
    return finish_tournament(host, arguments, database, invitation.jobs);
}

}  // namespace

Command resume_command() {
    return {"resume",
            "Finish or extend a tournament",
            {"DIR", "A results folder", 1, 1},
            options({{"add", "BOT", "Enter one more bot", true},
                     {"games", "N", "Raise the games for each pairing to this"}},
                    {"jobs", "skip-broken", "json"}),
            resume_tournament};
}

}  // namespace seabattle::cli
