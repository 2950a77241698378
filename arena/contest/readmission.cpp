#include "arena/contest/readmission.hpp"

#include <fmt/format.h>

#include "arena/contest/format.hpp"
#include "arena/intake/admission.hpp"
#include "arena/matches/file_watch.hpp"
#include "arena/matches/seeds.hpp"
#include "arena/support/hash.hpp"
#include "protocol/text.hpp"

namespace seabattle::contest {
namespace {

void stop_watching(model::Plan& plan, const std::vector<fs::path>& files) {
    for (const fs::path& file : files) {
        bool is_a_bots = false;
        for (model::Entrant& bot : plan.bots) {
            if (bot.launch.owns_folder && is_within(normal_path(file), bot.launch.folder)) {
                matches::unwatch(bot, normal_path(file).lexically_relative(bot.launch.folder));
                is_a_bots = true;
            }
        }
        if (!is_a_bots) {
            throw intake::BadField(
                "unwatch", fmt::format("names {}, which is in no bot's folder", printable(file.string())));
        }
    }
}

void check_data(model::Entrant& bot, bool has_played) {
    if (!has_played) {
        // Nothing can mix yet, and a bot that was killed in its first match may have written these itself.
        for (auto& [file, hash] : bot.data) {
            hash = current_hash(fs::path(bot.launch.folder) / file).value_or(hash);
        }
    }
    if (const std::optional<std::string> problem = matches::data_complaint(bot)) {
        throw InputError(*problem);
    }
}

/// Why the others go on without a bot that is not as it entered. Nothing if they must not.
std::optional<std::string> excuse_for(const intake::Context& context, const model::Plan& plan,
                                      const model::Entrant& bot) {
    // With the wrong store every bot would seem gone, and a final be lost by walkover.
    const bool is_elsewhere =
        bot.origin == model::Origin::submitted && !context.submissions.has_held(bot.bare_name());
    if (is_elsewhere || !format_named(plan.settings.format)->why_not(Change::withdrawal, plan).empty()) {
        return std::nullopt;
    }
    if (matches::is_gone(bot)) {
        return fmt::format("its files in {} are gone", printable(bot.launch.folder));
    }
    if (plan.open_entry && (matches::code_complaint(bot) || matches::data_complaint(bot))) {
        return bot.origin == model::Origin::outside
                   ? "its files have changed; name it again to enter its next version"
                   : "its files in the store have changed";
    }
    return std::nullopt;
}

}  // namespace

bool is_removed(const store::Submissions& submissions, const model::Entrant& bot) {
    return bot.origin == model::Origin::submitted && submissions.has_held(bot.bare_name()) &&
           std::ranges::count(submissions.versions_of(bot.bare_name()), bot.version,
                              &store::Submission::version) == 0;
}

Absences readmit_all(const intake::Context& context, const host::Job& job, const store::Database& database,
                     model::Plan& plan, const std::vector<fs::path>& unwatched) {
    if (plan.seed_scheme != matches::seed_scheme) {
        throw InputError(
            "this tournament draws its seeds in a way that this version of seabattle does not know; use a "
            "newer version");
    }
    Absences absences;
    for (int index = 0; plan.open_entry && index < std::ssize(plan.bots); ++index) {
        if (plan.bots[index].is_ranked() && is_removed(context.submissions, plan.bots[index])) {
            absences[index] = "it has been removed from the store";
        }
    }
    const auto check_each = [&](const auto& check) {
        for (int index = 0; index < std::ssize(plan.bots); ++index) {
            try {
                if (plan.bots[index].is_ranked() && !absences.contains(index)) {
                    check(plan.bots[index], index);
                }
            } catch (const InputError&) {
                const std::optional<std::string> excuse = excuse_for(context, plan, plan.bots[index]);
                absences[index] = excuse ? *excuse : throw;
            }
            plan.bots[index].absent = absences.contains(index);
        }
    };
    bool levels_changed = false;
    check_each([&](model::Entrant& bot, int /*index*/) {
        levels_changed = intake::readmit(job, context.submissions, database.folder(), bot) || levels_changed;
    });
    if (levels_changed) {
        context.listener.note(
            fmt::format("warning: the built-in bots have changed since seabattle {} began this tournament; "
                        "their new games may differ in strength",
                        printable(plan.arena_version)));
    }
    stop_watching(plan, unwatched);
    const std::vector<bool> played = database.bots_with_games();
    check_each([&](model::Entrant& bot, int index) { check_data(bot, played[index]); });
    return absences;
}

void note_absences(const intake::Context& context, const model::Plan& plan, const Absences& absences) {
    for (const auto& [bot, cause] : absences) {
        if (plan.bots[bot].is_ranked()) {
            context.listener.note(fmt::format("warning: the others go on without {}, as {}",
                                              printable(plan.bots[bot].name), cause));
        }
    }
}

bool has_matches_due(const store::Database& database, const model::Plan& plan) {
    const std::unique_ptr<matches::Schedule> schedule = format_of(database).schedule(plan);
    return schedule->remainder(plan, schedule->share(plan.settings.shard), database.match_ids()).matches > 0;
}

}  // namespace seabattle::contest
