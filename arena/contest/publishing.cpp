#include "arena/contest/publishing.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>

#include "arena/contest/standings.hpp"
#include "arena/intake/line_up.hpp"
#include "arena/intake/stored_bots.hpp"
#include "arena/matches/logs.hpp"
#include "arena/report/publishing.hpp"
#include "arena/roster/identify.hpp"
#include "arena/roster/moves.hpp"
#include "arena/roster/nicknames.hpp"
#include "arena/store/folder_lock.hpp"
#include "protocol/text.hpp"

namespace seabattle::contest {
namespace {

report::PageHeading heading_of(const PageRequest& request, const std::string& subject) {
    return {request.title.value_or(normal_path(request.folder).filename().string() + ": " + subject),
            fmt::format("{:%F}", fmt::localtime(std::time(nullptr)))};
}

/// It was left out of the tournament, or never got into the store.
std::optional<model::ExcludedBot> rejection_of(const store::Submissions& submissions, const model::Plan& plan,
                                               const std::string& given) {
    std::vector<model::ExcludedBot> rejected = plan.excluded;
    std::ranges::copy(intake::never_accepted(submissions), std::back_inserter(rejected));
    const auto found = std::ranges::find(rejected, submissions.spelling_of(given), &model::ExcludedBot::name);
    return found == rejected.end() ? std::nullopt : std::optional(*found);
}

report::Results with_nicknames(const store::Submissions& submissions, report::Results results,
                               const std::string& except) {
    results.plan = roster::as_named_now(submissions, results.plan);
    const roster::Nicknames nicknames = roster::nicknames_in(submissions, results.plan);
    return roster::with_nicknames(std::move(results), nicknames, except);
}

std::string feedback_page(const store::Submissions& submissions, const store::Database& database,
                          const PageRequest& request) {
    const model::Plan plan = roster::as_named_now(submissions, database.plan());
    const std::vector<std::string> meant =
        plan.is_private() ? roster::entries_meant(submissions.index()->roster, *request.entrant)
                          : std::vector<std::string>();
    const bool is_bots_name = std::ranges::count(plan.bots, *request.entrant, &model::Entrant::name) > 0;
    const std::string name = meant.size() == 1 && !is_bots_name ? meant.front() : *request.entrant;
    const report::PageHeading heading = heading_of(request, "feedback for " + name);
    int bot = 0;
    try {
        bot = *intake::entrant_named(submissions, plan.bots, "for", name);
    } catch (const intake::BadField&) {
        const std::optional<model::ExcludedBot> rejected = rejection_of(submissions, plan, name);
        return report::rejection_page(rejected ? *rejected : throw, heading);
    }
    const std::string own = plan.bots[bot].bare_name();
    const model::Plan shown = roster::with_nicknames(plan, roster::nicknames_in(submissions, plan), own);
    report::Feedback feedback(shown, bot);
    const report::Results results =
        sum_up(database, [&](const model::MatchRecord& match) { feedback.add(match); });
    return feedback.page(with_nicknames(submissions, anchored(submissions, results, request.anchor), own),
                         heading, matches::stored_stderr(database.folder(), plan.lasting_name(bot)));
}

}  // namespace

void write_page(const store::Submissions& submissions, const PageRequest& request) {
    const store::Database database = store::Database::open_to_read(request.folder);
    const fs::path file = normal_path(request.file);
    if (file.filename().string().starts_with("tournament.db") ||
        (fs::exists(file) && !fs::is_regular_file(file))) {
        throw intake::BadField("out", fmt::format("must name a file for the page, such as page.html, not {}",
                                                  printable(request.file.string())));
    }
    const std::string page =
        request.entrant
            ? feedback_page(submissions, database, request)
            : report::public_page(
                  with_nicknames(submissions, anchored(submissions, sum_up(database), request.anchor), ""),
                  heading_of(request, "standings"));
    store::make_writable_folder(file.parent_path());
    write_file(file, page,
               request.entrant && database.plan().is_private() ? Readers::owner : Readers::anyone);
}

}  // namespace seabattle::contest
