#include "arena/site/standings_api.hpp"

#include "arena/report/entrant_view.hpp"
#include "arena/report/leaderboard_json.hpp"
#include "arena/report/markup.hpp"
#include "arena/report/page_data.hpp"
#include "arena/report/report.hpp"
#include "arena/support/times.hpp"
#include "protocol/json.hpp"

namespace seabattle::site {

Response StandingsApi::page(const SnapshotPointer& now, const Visitor& visitor, bool offers_practice) {
    const std::string role = visitor.is_organiser()          ? "organiser"
                             : visitor.role == Role::entrant ? "entrant"
                             : visitor.sees_every_game       ? "reader"
                                                             : "anonymous";
    return made_once(now, "page " + role + " " + visitor.name, [&] {
        const std::shared_ptr<const report::Results> shown = now->results_for(visitor);
        const report::Results& results = *shown;
        Json json{
            {"role", role},
            {"name", visitor.name},
            {"nickname",
             now->nicknames.contains(visitor.name) ? Json(now->nicknames.at(visitor.name)) : Json()},
            {"isPrivate", results.plan.is_private()},
            {"isLadder", results.plan.open_entry},
            {"offersPractice", offers_practice},
            {"contest", report::contest_html(results, visitor.is_organiser() || !results.plan.is_private()
                                                          ? report::Audience::organiser
                                                          : report::Audience::anyone)},
            {"own", nullptr},
            {"report", nullptr}};
        json["report"] =
            visitor.sees_every_game ? report::report_data(results) : report::standings_data(results);
        if (visitor.role == Role::entrant) {
            json["own"] = report::entrant_data(results, visitor.name);
        }
        return json_response(json);
    });
}

Response StandingsApi::leaderboard(const SnapshotPointer& now, const Visitor& visitor) {
    const std::string whose = now->nicknames.empty() ? "" : visitor.is_organiser() ? "@" : visitor.name;
    return made_once(now, (visitor.sees_every_game ? "leaderboard " : "public leaderboard ") + whose, [&] {
        const auto json_of =
            visitor.sees_every_game ? report::leaderboard_json : report::public_leaderboard_json;
        Json json = json_of(*now->results_for(visitor));
        const std::optional<std::time_t> last_game = now->results.last_game_at;
        json["last_game_at"] = last_game ? Json(utc_text(*last_game)) : Json();
        return Response(200, "application/json", json_text(json, 2) + "\n");
    });
}

Response StandingsApi::made_once(const SnapshotPointer& now, const std::string& key,
                                 const std::function<Response()>& make) {
    std::unique_lock lock(mutex_);
    if (made_for_.lock() != now) {
        made_for_ = now;
        made_.clear();
    }
    if (!made_.contains(key)) {
        // It is run by whoever first waits for it, at the latest by this caller, and never under the lock.
        made_[key] = std::async(std::launch::deferred, [&] { return tagged(make()); });
    }
    const std::shared_future<Response> response = made_[key];
    lock.unlock();
    return response.get();
}

}  // namespace seabattle::site
