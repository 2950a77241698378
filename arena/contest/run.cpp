#include "arena/contest/run.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/contest/play_out.hpp"
#include "arena/contest/seeding.hpp"
#include "arena/intake/names.hpp"
#include "arena/intake/working_copy.hpp"
#include "arena/matches/results_folder.hpp"

namespace seabattle::contest {
namespace {

/// Adds the bots that the request implies to those that it names.
void complete_entries(const intake::Context& context, const Format& format, RunRequest& request) {
    const store::Submissions& submissions = context.submissions;
    std::vector<intake::Candidate>& candidates = request.entries.candidates;
    const auto add_named = [&](const std::string& name) {
        intake::add_unless_present(candidates, intake::find_bot(name, fs::current_path(), submissions));
    };
    if (request.enters_submitted && submissions.current().empty()) {
        throw intake::BadField("submitted", "found no submitted bots; add some with seabattle submit");
    }
    if (request.seeding) {
        seed_entries(context, request);
    } else if (request.enters_submitted) {
        intake::add_submitted(candidates, submissions);
    }
    const bool none_named = candidates.empty() && !request.seeding;
    if (const std::optional<std::string> required = format.required_bot(request.settings);
        required && std::ranges::count(intake::assign_names(candidates), *required) == 0) {
        add_named(*required);
    }
    if (none_named) {
        request.entries.first_default = candidates.size();
        for (const bots::Level& level : bots::levels) {
            add_named(std::string(level.name));
        }
    }
}

}  // namespace

Standings run_tournament(const intake::Context& context, RunRequest request) {
    model::Settings& settings = request.settings;
    const Format& format = *format_named(settings.format);
    if (request.top && !request.seeding) {
        throw intake::BadField("top", "goes with --seeding");
    }
    complete_entries(context, format, request);
    const fs::path folder = matches::results_folder(
        request.folder, format.command() == "run" ? request.game->name() : std::string(format.name()));
    if (request.plays_copies) {
        request.entries.copies = intake::working_copies(folder);
    }
    intake::LineUp entered =
        intake::line_up(context, context.job(settings), *request.game, settings, request.entries);
    settings.anchor = intake::entrant_named(context.submissions, entered.bots, "anchor", request.anchor);
    const int bot_count = static_cast<int>(entered.bots.size());
    if (bot_count < 2) {
        throw InputError(
            fmt::format("a tournament needs two bots, and {} can play; name more, such as a level",
                        bot_count == 0 ? "none" : "only one"));
    }
    model::Plan plan{
        .settings = settings, .bots = std::move(entered.bots), .excluded = std::move(entered.excluded)};
    format.fit_options(context.submissions, plan);
    store::Database database = create_tournament(folder, std::move(plan), request.seed);
    return play_out(context, database, {request.entries.jobs});
}

}  // namespace seabattle::contest
