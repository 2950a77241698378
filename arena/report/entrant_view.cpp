#include "arena/report/entrant_view.hpp"

#include <algorithm>

#include "arena/report/page_data.hpp"
#include "arena/report/presentation.hpp"
#include "protocol/json.hpp"

namespace seabattle::report {
namespace {

/// Nothing for somebody of whom the tournament knows nothing yet.
std::optional<Headline> entrant_standing(const Results& results, const std::string& name,
                                         std::optional<int> bot) {
    const model::Plan& plan = results.plan;
    if (bot) {
        return bot_standing(results, *bot);
    }
    if (std::ranges::count(plan.barred, name) > 0) {
        return Headline{"has been withdrawn", " by the organiser"};
    }
    if (std::ranges::count(plan.excluded, name, &model::ExcludedBot::name) > 0) {
        return Headline{"is left out", ", as the bot cannot play"};
    }
    return std::nullopt;
}

}  // namespace

Headline bot_standing(const Results& results, int bot) {
    const model::Entrant& entrant = results.plan.bots[bot];
    if (entrant.withdrawn) {
        return {"has been withdrawn",
                entrant.voided ? " by the organiser, and its games are void" : " by the organiser"};
    }
    if (entrant.retired) {
        return {"has made way for another version"};
    }
    if (results.summary.bots[bot].games() == 0) {
        return entrant.absent ? Headline{"cannot play", ", as its files are gone"}
                              : Headline{"waits for its first games"};
    }
    return {results.presentation->standing_of(results, bot)};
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

std::vector<Table> entrant_tables(const Results& results, const std::string& name, std::optional<int> bot,
                                  const Table& forfeits) {
    std::vector<Table> tables{results.presentation->assessment(results), excluded_table(results.plan),
                              forfeits};
    if (bot && results.summary.bots[*bot].games() > 0) {
        tables.insert(tables.end(),
                      {opponents_table(results, *bot), play_table(results), usage_table(results)});
    }
    for (Table& table : tables) {
        table = for_entrant(std::move(table), name);
    }
    std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
    return tables;
}

Json entrant_data(const Results& results, const std::string& name) {
    const model::Plan& plan = results.plan;
    const std::vector<int> versions = versions_of(plan, name);
    const auto found = std::ranges::find_if(versions, [&](int bot) { return plan.bots[bot].is_ranked(); });
    const std::optional<int> ranked = found == versions.end() ? std::nullopt : std::optional(*found);
    const std::optional<Headline> standing =
        entrant_standing(results, name, ranked || versions.empty() ? ranked : versions.front());
    const auto excluded = std::ranges::find(plan.excluded, name, &model::ExcludedBot::name);
    Json data{
        {"standing", standing ? headline_data(*standing) : Json()},
        {"leftOutFor", excluded == plan.excluded.end() ? Json() : Json(printable(excluded->cause, 200))},
        {"versions", table_data(versions_table(results, versions))},
        {"tables", Json::array()},
        {"ranked", ranked ? charts_data(results, {*ranked}) : Json()}};
    // Where two versions play, each goes by NAME@VERSION.
    const std::string& shown = ranked ? plan.bots[*ranked].name : name;
    for (const Table& table : entrant_tables(results, shown, ranked,
                                             ranked ? forfeits_table(results, Audience::entrant) : Table())) {
        data["tables"].push_back(table_data(table));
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
