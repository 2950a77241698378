#include "arena/site/play/api.hpp"

#include <fmt/format.h>

#include "arena/site/play/in_browser.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::site {

Answer PlayApi::answer(const Request& request, const PlayOffer& offer) {
    if (offer.sitting.game->kind() != "battleship") {
        throw HttpError(404, "only Battleship can be played in the browser");
    }
    const std::vector<std::string>& path = request.path;
    const bool is_post = request.method == "POST";
    if (path.size() == 2) {
        return is_post ? start(offer, request.parameter("against").value_or(offer.usual)) : describe(offer);
    }
    if (path.size() != (is_post ? 4 : 3)) {
        throw HttpError(404, "there is nothing at this address");
    }
    const std::shared_ptr<Mailbox> mailbox = sessions_.mailbox_of(offer.owner, path[2]);
    return is_post ? take_answer(request, mailbox, max_reply_bytes) : mailbox->latest();
}

Response PlayApi::describe(const PlayOffer& offer) const {
    const std::optional<Sessions::Ticket> sitting = sessions_.latest(offer.owner);
    Json levels = Json::array();
    for (const bots::Level& level : bots::levels) {
        levels.push_back({{"name", level.name}, {"summary", level.summary}});
    }
    return json_response({{"rules", rules_for_page(games::as_battleship(*offer.sitting.game, "play"))},
                          {"levels", levels},
                          {"own", offer.own ? Json(printable(offer.own->names.front(), 40)) : Json()},
                          {"usual", offer.usual},
                          {"isFixed", offer.is_fixed},
                          {"isOnSite", offer.is_on_site},
                          {"sitting", sitting ? Json(sitting->id) : Json()}});
}

Response PlayApi::start(const PlayOffer& offer, const std::string& choice) {
    if (const std::optional<Sessions::Ticket> only = sessions_.latest(offer.owner); offer.is_fixed && only) {
        return json_response({{"sitting", only->id}});
    }
    tools::SittingRequest request = offer.sitting;
    const std::string& name = offer.is_fixed ? offer.usual : choice;
    if (name == own_opponent && offer.own) {
        request.opponent = offer.own;
    } else if (intake::is_level(name)) {
        request.opponent = intake::find_bot(lower_case(name), "/", context_.submissions);
    } else if (name != adaptive_opponent) {
        throw HttpError(400, fmt::format("you can play the built-in levels and your own bot, but not \"{}\"",
                                         printable(name, 60)));
    }
    const auto play = [request, name](const SessionSide& side) { play_in_browser(side, request, name); };
    return json_response({{"sitting", sessions_.start(offer.owner, new_session_id(), play).id}});
}

}  // namespace seabattle::site
