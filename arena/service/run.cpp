#include "arena/service/run.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/intake/names.hpp"
#include "arena/service/play_out.hpp"
#include "arena/service/results_folder.hpp"
#include "arena/support/hash.hpp"
#include "arena/tournament/seeds.hpp"

namespace seabattle::service {
namespace {

void add_unless_present(std::vector<intake::Candidate>& candidates, intake::Candidate candidate) {
    if (std::ranges::none_of(candidates,
                             [&](const intake::Candidate& other) { return other.is_same_bot(candidate); })) {
        candidates.push_back(std::move(candidate));
    }
}

/// Adds the bots that the request implies to those that it names.
void complete_field(const store::Submissions& submissions, RunRequest& request) {
    std::vector<intake::Candidate>& candidates = request.field.candidates;
    const auto add_named = [&](const std::string& name) {
        add_unless_present(candidates, intake::find_bot(name, fs::current_path(), submissions));
    };
    if (request.enters_submitted) {
        const std::vector<store::Submission> submitted = submissions.latest();
        if (submitted.empty()) {
            throw BadField("submitted", "found no submitted bots; add some with seabattle submit");
        }
        for (const store::Submission& submission : submitted) {
            add_unless_present(candidates, intake::submitted_candidate(submissions, submission));
        }
    }
    const bool none_named = candidates.empty();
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

Standings run_tournament(const Context& context, RunRequest request) {
    model::Settings& settings = request.settings;
    complete_field(context.submissions, request);
    const fs::path folder =
        results_folder(request.folder, settings.comparison ? "compare" : request.game->name());
    LineUp entered = line_up(context, context.job(settings), *request.game, settings, request.field);
    settings.gauntlet = entrant_named(context.submissions, entered.bots, "gauntlet", request.gauntlet);
    settings.anchor = entrant_named(context.submissions, entered.bots, "anchor", request.anchor);
    const int bot_count = static_cast<int>(entered.bots.size());
    if (bot_count < 2) {
        throw InputError(
            fmt::format("a tournament needs two bots, and {} can play; name more, such as a level",
                        bot_count == 0 ? "none" : "only one"));
    }
    store::Database database = store::Database::create(
        folder, {.arena_version = arena_version(),
                 .seed_scheme = tournament::seed_scheme,
                 .random_seed = !request.seed,
                 .settings = settings,
                 .bots = std::move(entered.bots),
                 .excluded = std::move(entered.excluded),
                 .stages = {{request.seed.value_or(random_token()), 0, bot_count, 0, settings.games}}});
    return play_out(context, database, request.field.jobs);
}

}  // namespace seabattle::service
