#include "arena/site/nickname_api.hpp"

#include "protocol/json.hpp"

namespace seabattle::site {

Response put_nickname(const LadderVisit& visit, const Request& request) {
    if (visit.visitor.role != Role::entrant) {
        throw HttpError(403, "the organiser's token belongs to no bot; use `seabattle roster nickname`");
    }
    const store::Submissions& submissions = visit.site.context.submissions;
    // Refusals count too, as each tells that a name is somebody's.
    with_refusals_as_statuses([&] { visit.ladder().inbox().count_change(visit.visitor.link); });
    std::vector<std::string> organisers_bots;
    for (const model::Entrant& bot : visit.now.results.plan.bots) {
        if (bot.origin != model::Origin::submitted) {
            organisers_bots.push_back(bot.bare_name());
        }
    }
    try {
        const std::string nickname = roster::choose_nickname(
            submissions, visit.visitor.name, request.parameter("nickname").value_or(""), organisers_bots);
        return json_response({{"done", "the others now see you as " + nickname}, {"nickname", nickname}});
    } catch (const InputError& error) {
        throw HttpError(400, error.what());
    }
}

}  // namespace seabattle::site
