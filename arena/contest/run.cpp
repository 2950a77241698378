#include "arena/contest/run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "arena/intake/names.hpp"
#include "arena/contest/play_out.hpp"
#include "arena/contest/results_folder.hpp"
#include "arena/contest/seeding.hpp"

namespace seabattle::contest {
namespace {

void check_system(const RunRequest& request) {
    const model::Settings& settings = request.settings;
    const auto only_with = [&](const char* field, bool is_given, model::System system,
                               const std::string& reason = "") {
        if (is_given && settings.system != system) {
            throw intake::BadField(field,
                           fmt::format("goes only with --system {}{}", model::system_name(system), reason));
        }
    };
    only_with("shard", settings.shard.has_value(), model::System::round_robin,
              fmt::format(": {} cannot be sharded, as each round is paired from the one before",
                          model::system_name(settings.system)));
    only_with("gauntlet", request.gauntlet.has_value(), model::System::round_robin);
    only_with("precision", settings.curve_precision.has_value(), model::System::round_robin);
    only_with("rounds", settings.rounds.has_value(), model::System::swiss);
    only_with("groups", settings.groups.has_value(), model::System::groups);
    only_with("advance", settings.advance.has_value(), model::System::groups);
    if (request.top && !request.seeding) {
        throw intake::BadField("top", "goes with --seeding");
    }
}

/// Checks the size of the system against the number of bots, or chooses it.
void fit_system(model::Settings& settings, int bots) {
    if (settings.system == model::System::swiss) {
        // Enough to leave at most one bot unbeaten.
        settings.rounds = settings.rounds.value_or(std::bit_width(static_cast<unsigned>(bots - 1)));
    } else if (settings.system == model::System::groups) {
        const int groups =
            settings.groups.emplace(settings.groups.value_or(std::clamp(bots / 2, 1, std::max(2, bots / 4))));
        const int advance =
            settings.advance.emplace(settings.advance.value_or(bots / groups > 2 || groups == 1 ? 2 : 1));
        if (2 * groups > bots) {
            throw intake::BadField("groups", fmt::format("can be at most {}, as {} bots play and a group needs two",
                                                 bots / 2, bots));
        }
        if (advance > bots / groups || advance * groups < 2) {
            throw intake::BadField(
                "advance",
                fmt::format(
                    "must be from {} to {}, as the knockout needs two bots and the smallest group has {}",
                    groups == 1 ? 2 : 1, bots / groups, bots / groups));
        }
    }
}

/// Adds the bots that the request implies to those that it names.
void complete_entries(const intake::Context& context, RunRequest& request) {
    const store::Submissions& submissions = context.submissions;
    std::vector<intake::Candidate>& candidates = request.field.candidates;
    const auto add_named = [&](const std::string& name) {
        intake::add_unless_present(candidates, intake::find_bot(name, fs::current_path(), submissions));
    };
    if (request.enters_submitted && submissions.latest().empty()) {
        throw intake::BadField("submitted", "found no submitted bots; add some with seabattle submit");
    }
    if (request.seeding) {
        seed_entries(context, request);
    } else if (request.enters_submitted) {
        intake::add_submitted(candidates, submissions);
    }
    const bool none_named = candidates.empty() && !request.seeding;
    if (request.gauntlet && std::ranges::count(intake::assign_names(candidates), *request.gauntlet) == 0) {
        add_named(*request.gauntlet);
    }
    if (none_named) {
        request.field.first_default = candidates.size();
        for (const intake::LevelInfo& level : intake::levels()) {
            add_named(std::string(level.name));
        }
    }
}

}  // namespace

Standings run_tournament(const intake::Context& context, RunRequest request) {
    model::Settings& settings = request.settings;
    check_system(request);
    complete_entries(context, request);
    const fs::path folder =
        results_folder(request.folder, settings.comparison ? "compare" : request.game->name());
    intake::LineUp entered = intake::line_up(context, context.job(settings), *request.game, settings, request.field);
    settings.gauntlet = intake::entrant_named(context.submissions, entered.bots, "gauntlet", request.gauntlet);
    settings.anchor = intake::entrant_named(context.submissions, entered.bots, "anchor", request.anchor);
    const int bot_count = static_cast<int>(entered.bots.size());
    if (bot_count < 2) {
        throw InputError(
            fmt::format("a tournament needs two bots, and {} can play; name more, such as a level",
                        bot_count == 0 ? "none" : "only one"));
    }
    fit_system(settings, bot_count);
    store::Database database = create_tournament(
        folder,
        {.settings = settings, .bots = std::move(entered.bots), .excluded = std::move(entered.excluded)},
        request.seed);
    return play_out(context, database, request.field.jobs);
}

}  // namespace seabattle::contest
