#include "arena/site/play/local.hpp"

#include "arena/contest/last_error.hpp"
#include "arena/intake/line_up.hpp"
#include "arena/matches/results_folder.hpp"
#include "arena/site/http_server.hpp"
#include "arena/site/play/api.hpp"
#include "arena/site/web_files.hpp"

namespace seabattle::site {

void serve_play(const intake::Context& context, const tools::SittingRequest& request, std::uint16_t port,
                const std::function<void(const std::string& url)>& ready) {
    PlayOffer offer{.sitting = request, .usual = adaptive_opponent, .is_fixed = request.folder.has_value()};
    offer.sitting.opponent.reset();
    // What is wrong with the request is said at the terminal, and not in the page.
    const games::Game& game = games::as_battleship(*request.game, "play");
    if (request.folder) {
        matches::results_folder(request.folder, "");
    }
    if (request.opponent) {
        intake::line_up(context, context.job(request.settings), game, request.settings,
                        {{*request.opponent}});
        const bool is_level = request.opponent->origin == model::Origin::level;
        offer.own = is_level ? std::nullopt : request.opponent;
        offer.usual = is_level ? request.opponent->manifest.run.back() : own_opponent;
    }
    HttpServer server({.port = port});
    const OriginGuard guard({});
    const WebFiles files("play.html");
    host::TimeShares shares(1);
    PlayApi api(context, shares, std::nullopt);
    ready(server.addresses().front().url());
    contest::LastError last_error(context.listener, "a request failed");
    const auto answer = [&](const Request& asked) -> Answer {
        guard.check(asked);
        if (asked.path.size() >= 2 && asked.path[0] == "api" && asked.path[1] == "play") {
            return api.answer(asked, offer);
        }
        return files.at(asked);
    };
    server.run(
        answer, [&](const std::exception& error) { last_error.tell(error); }, context.stop);
}

}  // namespace seabattle::site
