#include "arena/site/versions_api.hpp"

#include <fmt/format.h>

#include "arena/intake/candidate.hpp"
#include "arena/intake/stored_bots.hpp"
#include "protocol/json.hpp"

namespace seabattle::site {
namespace {

store::Submission own_version(const LadderVisit& visit, const std::string& given) {
    const store::Submissions& submissions = visit.site.context.submissions;
    const std::string name = submissions.spelling_of(intake::split_version(given).first);
    if (!visit.visitor.is_organiser() && name != visit.visitor.name) {
        throw HttpError(403, "you can only use your own versions");
    }
    try {
        return intake::version_with_files(submissions, given);
    } catch (const InputError&) {
        throw HttpError(404, fmt::format("{} is not in the store", printable(given, 80)));
    }
}

}  // namespace

Response VersionsApi::download(const LadderVisit& visit, const std::string& given) {
    const store::Submission bot = own_version(visit, given);
    const auto zip = std::make_shared<std::string>();
    {
        const std::lock_guard lock(mutex_);
        if (!downloads_[visit.visitor.name].expired()) {
            throw HttpError(429, "your last download is still being sent", {{"Retry-After", "1"}});
        }
        downloads_[visit.visitor.name] = zip;
    }
    *zip = intake::zip_of_bot(visit.site.context.submissions, bot);
    Response response = attachment(fmt::format("version-{}.zip", bot.version), "application/zip", "");
    response.body = zip;
    return response;
}

Response VersionsApi::choose(const LadderVisit& visit, const std::string& given) {
    const store::Submission bot = own_version(visit, given);
    with_refusals_as_statuses([&] {
        visit.ladder().require_open(visit.visitor.is_organiser() ? bot.name : visit.visitor.link, false);
        if (!visit.visitor.is_organiser()) {
            visit.ladder().inbox().count_change(visit.visitor.link);
        }
    });
    const std::string label = bot.label();
    if (std::ranges::any_of(visit.now.results.plan.bots, [&](const model::Entrant& entrant) {
            return entrant.withdrawn && entrant.name_with_version() == label;
        })) {
        throw HttpError(403, "the organiser has withdrawn " + printable(label));
    }
    visit.site.context.submissions.choose(bot.name, bot.version);
    return json_response({{"done", printable(label) + " plays from now on"}});
}

}  // namespace seabattle::site
