#include "arena/service/resume.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/service/play_out.hpp"
#include "arena/support/hash.hpp"
#include "arena/tournament/file_watch.hpp"
#include "arena/tournament/seeds.hpp"
#include "protocol/text.hpp"

namespace seabattle::service {
namespace {

/// So that an interrupted `resume --add` can simply be repeated.
void drop_those_present(const Context& context, const model::Plan& plan,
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
        const bool present = std::ranges::any_of(
            plan.bots, [&](const model::Entrant& bot) { return intake::is_entrant(candidate, bot); });
        if (present) {
            context.listener.note(
                fmt::format("note: {} is in the tournament already", printable(candidate.names.front())));
        }
        return present;
    });
}

void readmit_all(const Context& context, const host::Job& job, const fs::path& folder, model::Plan& plan) {
    if (plan.seed_scheme != tournament::seed_scheme) {
        throw InputError(
            "this tournament draws its seeds in a way that this version of seabattle does not know; use a "
            "newer version");
    }
    bool levels_changed = false;
    for (model::Entrant& bot : plan.bots) {
        levels_changed = intake::readmit(job, context.submissions, folder, bot) || levels_changed;
    }
    if (levels_changed) {
        context.listener.note(
            fmt::format("warning: the built-in bots have changed since seabattle {} began this tournament; "
                        "their new games may differ in strength",
                        printable(plan.arena_version)));
    }
}

void stop_watching(model::Plan& plan, const std::vector<fs::path>& files) {
    for (const fs::path& file : files) {
        bool is_a_bots = false;
        for (model::Entrant& bot : plan.bots) {
            if (bot.launch.owns_folder && is_within(normal_path(file), bot.launch.folder)) {
                tournament::unwatch(bot, normal_path(file).lexically_relative(bot.launch.folder));
                is_a_bots = true;
            }
        }
        if (!is_a_bots) {
            throw BadField("unwatch",
                           fmt::format("names {}, which is in no bot's folder", printable(file.string())));
        }
    }
}

void check_data(const store::Database& database, model::Plan& plan) {
    const std::vector<bool> played = database.bots_with_games();
    for (std::size_t index = 0; index < plan.bots.size(); ++index) {
        model::Entrant& bot = plan.bots[index];
        if (!played[index]) {
            // Nothing can mix yet, and a bot that was killed in its first match may have written these
            // itself.
            for (auto& [file, hash] : bot.data) {
                hash = current_hash(fs::path(bot.launch.folder) / file).value_or(hash);
            }
        }
        if (const std::optional<std::string> problem = tournament::data_complaint(bot)) {
            throw InputError(*problem);
        }
    }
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
        readmit_all(context, job, database.folder(), plan);
        stop_watching(plan, request.unwatched);
        check_data(database, plan);
        note_unconfined(context, plan.bots);
        newcomers.taken_names = names_of(plan.bots);
        extend(plan, games, line_up(context, job, *database.game(), plan.settings, newcomers));
        database.save_plan(plan);
    }
    return play_out(context, database, newcomers.jobs);
}

}  // namespace seabattle::service
