#include "arena/site/games_api.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/intake/line_up.hpp"
#include "arena/intake/names.hpp"
#include "arena/matches/logs.hpp"
#include "arena/report/entrant_view.hpp"
#include "arena/report/export.hpp"
#include "arena/report/page_data.hpp"
#include "arena/support/unicode.hpp"
#include "protocol/json.hpp"

namespace seabattle::site {
namespace {

/// By its name alone: unlike at the command line, it must never be taken for a path.
int bot_called(const model::Plan& plan, const std::string& given) {
    const std::string name = composed(given);
    auto found =
        std::ranges::find_if(plan.bots, [&](const model::Entrant& bot) { return bot.name == given; });
    if (found == plan.bots.end()) {
        found = std::ranges::find_if(plan.bots, [&](const model::Entrant& bot) {
            return composed(bot.name) == name || printable(bot.name) == given ||
                   bot.name_with_version() == name;
        });
    }
    if (found == plan.bots.end()) {
        throw HttpError(404,
                        fmt::format("no bot here is called \"{}\"{}", printable(given, 80),
                                    intake::suggest_name(printable(given, 80), intake::names_of(plan.bots))));
    }
    return static_cast<int>(found - plan.bots.begin());
}

bool is_own(const model::Plan& plan, const Visitor& visitor, int bot) {
    return visitor.role == Role::entrant &&
           std::ranges::count(report::versions_of(plan, visitor.name), bot) > 0;
}

model::GameFilter filter_of(const model::Plan& plan, const Request& request) {
    const auto bot_in = [&](const std::string& parameter) {
        const std::optional<std::string> name = request.parameter(parameter);
        return name ? std::optional(bot_called(plan, *name)) : std::nullopt;
    };
    static const std::map<std::string, model::GameResult> results{{"win", model::GameResult::win},
                                                                  {"loss", model::GameResult::loss},
                                                                  {"draw", model::GameResult::draw}};
    const std::optional<std::string> result = request.parameter("result");
    if (result && result != "forfeit" && !results.contains(*result)) {
        throw HttpError(400, "result must be win, loss, draw or forfeit");
    }
    return {bot_in("bot"), result == "forfeit", bot_in("opponent"),
            result && result != "forfeit" ? std::optional(results.at(*result)) : std::nullopt};
}

bool is_latest_first(const Request& request) {
    const std::string order = request.parameter("order").value_or("earliest");
    if (order != "earliest" && order != "latest") {
        throw HttpError(400, "order must be earliest or latest");
    }
    return order == "latest";
}

}  // namespace

Response list_games(const Snapshot& now, const Visitor& visitor, const Request& request) {
    visitor.require_sight_of_games();
    const std::shared_ptr<const report::Results> shown = now.plan_for(visitor);
    const model::Plan& plan = shown->plan;
    const GameQuery query{
        filter_of(plan, request),
        visitor.sees_every_game ? std::nullopt : std::optional(report::versions_of(plan, visitor.name)),
        request.number("from", 0, INT64_MAX), static_cast<std::size_t>(request.number("limit", 100, 1'000)),
        is_latest_first(request)};
    Json games = Json::array();
    for (const IndexedGame& game : now.games.find(query)) {
        games.push_back(report::game_data(plan, game.id, game.match, game.bots, game.record));
    }
    return json_response({{"games", std::move(games)}});
}

VisibleGame visible_game(const Snapshot& now, const Visitor& visitor, const std::string& id) {
    visitor.require_sight_of_games();
    const std::optional<std::int64_t> number = parse_number<std::int64_t>(id);
    std::optional<model::MatchRecord> match = number ? now.database.match_of_game(*number) : std::nullopt;
    if (!match) {
        throw HttpError(404, fmt::format("no game with the id \"{}\" has been played", printable(id, 30)));
    }
    VisibleGame game{*number, *std::move(match), now.plan_for(visitor)};
    games::GameRecord& record = game.match.games[game.number()];
    if (visitor.sees_every_game) {
        // What a bot has said may hold its author's name.
        for (const int seat : {0, 1}) {
            if (!now.nicknames.empty() && !visitor.is_organiser() &&
                !is_own(now.results.plan, visitor, game.match.bots[seat])) {
                record = report::seen_from(1 - seat, record);
            }
        }
        return game;
    }
    for (const int seat : {0, 1}) {
        if (is_own(now.results.plan, visitor, game.match.bots[seat])) {
            record = report::seen_from(seat, record);
            return game;
        }
    }
    throw HttpError(403, fmt::format("game {} is between others, and you can only see your own", game.id));
}

Response exported_game(const VisibleGame& game) {
    return {200, "application/json",
            report::Exporter{game.shown->plan, *game.shown->game}.game_text(game.match, game.number())};
}

Response replay_of(const VisibleGame& game) {
    Json json = report::replay_data(*game.shown, game.match, game.id);
    json["stderr"] = printable_lines(game.match.games[game.number()].stderr_tail);
    return json_response(json);
}

Response log_of(const Snapshot& now, const Visitor& visitor, const std::string& name) {
    const std::shared_ptr<const report::Results> shown = now.plan_for(visitor);
    const model::Plan& plan = shown->plan;
    if (!plan.is_private()) {
        throw HttpError(404, "only a ladder, or a tournament of submitted bots, has logs");
    }
    visitor.require_token();
    const int bot = bot_called(plan, name);
    if (!visitor.is_organiser() && !is_own(plan, visitor, bot)) {
        throw HttpError(403, "you can only see your own logs");
    }
    return {200, "text/plain; charset=utf-8",
            matches::stored_stderr(now.database.folder(), plan.lasting_name(bot))};
}

}  // namespace seabattle::site
