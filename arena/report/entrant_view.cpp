#include "arena/report/entrant_view.hpp"

#include <algorithm>

#include "arena/formats/rounds/tables.hpp"
#include "arena/formats/rounds/json.hpp"
#include "arena/formats/grades/gradebook.hpp"
#include "arena/report/leaderboard_json.hpp"
#include "arena/report/page_data.hpp"
#include "protocol/json.hpp"

namespace seabattle::report {
namespace {

/// In place of the true detail, which tells of the other bot's fault too.
constexpr const char* both_failed = "neither bot got past hello";

Table own_forfeits(const Results& results, const std::string& name) {
    Table table = own_rows(forfeits_table(results.plan, results.summary), name);
    for (std::vector<std::string>& row : table.rows) {
        row.back() = row[1] == reason_name(Reason::no_show) ? both_failed : row.back();
    }
    return table;
}

}  // namespace

Json public_leaderboard_json(const Results& results) {
    const model::Plan& plan = results.plan;
    Json json{{"format", leaderboard_format},
              {"arena_version", plan.arena_version},
              {"rules", plan.settings.rules_name},
              {"seed", nullptr},
              {"seeds", nullptr},
              {"complete", plan.complete},
              {"games", results.summary.games},
              {"matches", results.summary.matches},
              {"system", model::system_name(plan.settings.system)},
              {"bots", Json::array()}};
    for (const stats::Rating& rating : results.summary.ratings.ranked) {
        const Json whole = bot_entry(results, rating);
        Json& entry = json["bots"].emplace_back();
        for (const char* field :
             {"rank", "name", "version", "games", "wins", "draws", "losses", "score", "elo", "elo_low",
              "elo_high", "elo_bound", "los", "forfeits", "resignations"}) {
            entry[field] = whole.at(field);
        }
        formats::add_points(entry, results.summary.contest, rating.bot);
    }
    if (!results.summary.contest.places.empty()) {
        const std::optional<int> winner = formats::champion(results);
        json["champion"] = winner ? Json(plan.bots[*winner].name) : Json();
        json["rounds"] = formats::rounds_json(results);
    }
    return json;
}

std::vector<int> versions_of(const model::Plan& plan, const std::string& name) {
    std::vector<int> versions;
    for (int bot = 0; bot < std::ssize(plan.bots); ++bot) {
        if (plan.bots[bot].origin == model::Origin::submitted && plan.bots[bot].bare_name() == name) {
            versions.push_back(bot);
        }
    }
    std::ranges::sort(versions, std::greater(), [&](int bot) { return plan.bots[bot].version; });
    return versions;
}

Json entrant_data(const Results& results, const std::string& name) {
    const model::Plan& plan = results.plan;
    const std::vector<int> versions = versions_of(plan, name);
    Json data{{"versions", table_data(versions_table(plan, results.summary, versions))},
              {"excluded", table_data(own_rows(excluded_table(plan), name))},
              {"grade", table_data(plan.settings.system == model::System::grades
                                       ? own_rows(formats::grades_table(results), name)
                                       : Table())},
              {"ranked", nullptr}};
    const auto ranked = std::ranges::find_if(versions, [&](int bot) { return plan.bots[bot].is_ranked(); });
    if (ranked != versions.end()) {
        // Where two versions play, each goes by NAME@VERSION.
        const std::string& shown = plan.bots[*ranked].name;
        data["ranked"] = charts_data(results, {*ranked});
        data["ranked"].update(
            {{"play", table_data(own_rows(play_table(plan, *results.game, results.summary), shown))},
             {"usage", table_data(own_rows(usage_table(plan, results.summary), shown))},
             {"opponents", table_data(opponents_table(plan, results.summary, *ranked))},
             {"forfeits", table_data(own_forfeits(results, shown))}});
    }
    return data;
}

games::GameRecord seen_from(int seat, games::GameRecord record) {
    games::Outcome& outcome = record.outcome;
    if (!outcome.is_forfeit_by(1 - seat)) {
        return record;
    }
    return {record.first,
            {outcome.winner, outcome.reason, outcome.reason == Reason::no_show ? both_failed : ""},
            std::move(record.moves)};
}

}  // namespace seabattle::report
