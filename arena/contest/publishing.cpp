#include "arena/contest/publishing.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>

#include "arena/contest/standings.hpp"
#include "arena/intake/line_up.hpp"
#include "arena/intake/stored_bots.hpp"
#include "arena/matches/logs.hpp"
#include "arena/report/publishing.hpp"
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

std::string feedback_page(const store::Submissions& submissions, const store::Database& database,
                          const PageRequest& request) {
    const model::Plan& plan = database.plan();
    const report::PageHeading heading = heading_of(request, "feedback for " + *request.entrant);
    int bot = 0;
    try {
        bot = *intake::entrant_named(submissions, plan.bots, "for", request.entrant);
    } catch (const intake::BadField&) {
        const std::optional<model::ExcludedBot> rejected = rejection_of(submissions, plan, *request.entrant);
        return report::rejection_page(rejected ? *rejected : throw, heading);
    }
    const roster::Nicknames nicknames = roster::nicknames_in(submissions, plan);
    const std::string own = plan.bots[bot].bare_name();
    const model::Plan shown = roster::with_nicknames(plan, nicknames, own);
    report::Feedback feedback(shown, bot);
    const report::Results results = roster::with_nicknames(
        sum_up(database, [&](const model::MatchRecord& match) { feedback.add(match); }), nicknames, own);
    return feedback.page(results, heading, matches::stored_stderr(database.folder(), plan.lasting_name(bot)));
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
            : report::public_page(roster::with_nicknames(sum_up(database),
                                                         roster::nicknames_in(submissions, database.plan())),
                                  heading_of(request, "standings"));
    store::make_writable_folder(file.parent_path());
    write_file(file, page,
               request.entrant && database.plan().is_private() ? Readers::owner : Readers::anyone);
}

}  // namespace seabattle::contest
