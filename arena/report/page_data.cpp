#include "arena/report/page_data.hpp"

#include <algorithm>

#include "arena/report/escape.hpp"
#include "arena/report/explanation.hpp"
#include "arena/report/findings.hpp"
#include "arena/report/markup.hpp"
#include "arena/report/presentation.hpp"
#include "arena/report/state.hpp"
#include "arena/support/times.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::report {

namespace {

/// A longer curve is thinned, as a chart could not show more.
constexpr std::size_t most_curve_points = 120;

/// A list of [step, mean, low, high], without the last two where there is no interval.
Json points_data(const std::vector<stats::Mean>& steps, double confidence, bool are_shares = false) {
    Json points = Json::array();
    const std::size_t stride = 1 + steps.size() / most_curve_points;
    for (std::size_t step = 0; step < steps.size(); ++step) {
        if (step % stride == 0 || step + 1 == steps.size()) {
            Json& point = points.emplace_back(Json::array({step, rounded(*steps[step].value())}));
            if (const std::optional<stats::Interval> interval =
                    are_shares ? steps[step].share_interval() : steps[step].interval(confidence)) {
                point.push_back(rounded(interval->low));
                point.push_back(rounded(interval->high));
            }
        }
    }
    return points;
}

Json measures_data(const stats::Measures& measures, double confidence) {
    Json list = Json::array();
    for (const stats::Measure& measure : measures) {
        list.push_back({{"games", measure.games},
                        {"counts", measure.counts},
                        {"points", points_data(measure.curve.steps(), confidence)}});
    }
    return list;
}

Json metrics_data(const games::Game& game) {
    constexpr std::array<const char*, 4> kinds{"mean", "share", "curve", "map"};
    Json list = Json::array();
    for (const games::Metric& metric : game.metrics()) {
        list.push_back({{"key", metric.key},
                        {"label", metric.label},
                        {"help", metric.help},
                        {"kind", kinds[static_cast<int>(metric.kind)]},
                        {"ofSide", metric.subject == games::Subject::side},
                        {"axis", metric.axis},
                        {"width", metric.width},
                        {"height", metric.height}});
    }
    return list;
}

Json skill_data(const std::optional<stats::Skill>& skill) {
    return skill ? Json::array(
                       {rounded(skill->shots), rounded(skill->interval.low), rounded(skill->interval.high)})
                 : Json();
}

Json standing_data(const Results& results, const stats::Rating& rating) {
    const stats::BotSummary& bot = results.summary.bots[rating.bot];
    const bool unlinked = rating.bound == stats::Bound::unlinked;
    return {{"name", printable(results.plan.bots[rating.bot].name)},
            {"rank", rating.rank},
            {"games", bot.games()},
            {"forfeits", bot.forfeit_count()},
            {"elo", rating.elo},
            {"low", unlinked || rating.bound == stats::Bound::upper ? Json() : Json(rating.interval.low)},
            {"high", unlinked || rating.bound == stats::Bound::lower ? Json() : Json(rating.interval.high)}};
}

Json bot_data(const Results& results, const stats::Rating& rating) {
    const stats::Summary& summary = results.summary;
    const stats::BotSummary& bot = summary.bots[rating.bot];
    Json data = standing_data(results, rating);
    data["scoreByGame"] = points_data(bot.score_by_game, stats::usual_confidence, true);
    data["shooting"] = skill_data(summary.skills.shooting[rating.bot]);
    data["hiding"] = skill_data(summary.skills.hiding[rating.bot]);
    data["measures"] = measures_data(bot.measures, stats::usual_confidence);
    return data;
}

Json progress_data(const Results& results) {
    const State state = state_of(results);
    return {{"state", state_name(state)},
            {"title", state_title(state)},
            {"text", progress(results)},
            {"played", results.summary.games_played()},
            {"scheduled", results.games_scheduled},
            {"lastGameAt", results.last_game_at ? Json(utc_text(*results.last_game_at)) : Json()},
            {"resumedBy", results.resume_command}};
}

Json cells_data(const Table& table) {
    constexpr std::array roles{"text",   "bot",    "opponent", "number", "rank",
                               "rating", "points", "share",    "game_id"};
    constexpr std::array signs{0, 1, -1};
    Json columns = Json::array();
    for (const Column& column : table.columns) {
        columns.push_back({{"key", column.key},
                           {"heading", column.heading},
                           {"role", roles.at(static_cast<std::size_t>(column.role))},
                           {"better", signs.at(static_cast<std::size_t>(column.better))}});
    }
    Json rows = Json::array();
    for (const Row& row : table.rows) {
        Json& cells = rows.emplace_back(Json::array());
        for (const TableCell& cell : row.cells) {
            cells.push_back(cell.shown.margin.empty() ? Json::array({cell.shown.text})
                                                      : Json::array({cell.shown.text, cell.shown.margin}));
        }
    }
    return {{"key", table.key},
            {"title", table.title},
            {"columns", std::move(columns)},
            {"rows", std::move(rows)}};
}

Json isolated_headline_data(const model::Plan& plan, const Headline& headline) {
    return headline_data(
        {with_names_isolated(headline.lead, plan.bots), with_names_isolated(headline.rest, plan.bots)});
}

Json champion_data(const Results& results) {
    const std::optional<int> champion = results.presentation->champion(results);
    if (!champion) {
        return nullptr;
    }
    const std::string name = printable(results.plan.bots[*champion].name);
    const Headline how = results.presentation->how_won(results, *champion);
    return {{"name", name},
            {"how", with_names_isolated(how.whole(), results.plan.bots)},
            {"headline", isolated_headline_data(results.plan, how.after(name))}};
}

Json projector_data(const Results& results) {
    const Presentation& presentation = *results.presentation;
    const std::optional<BracketRound> round = presentation.round_in_play(results);
    Json tables = Json::array();
    for (const Table& table : presentation.short_tables(results)) {
        tables.push_back(cells_data(for_anyone(table)));
    }
    return {{"champion", champion_data(results)},
            {"round", round ? Json{{"title", round->title}, {"html", pairings_html(*round)}} : Json()},
            {"tables", std::move(tables)}};
}

/// Their places in the ranking.
Json rivals_data(const Results& results) {
    const std::optional<std::array<int, 2>> rivals = results.presentation->rivals(results);
    const std::vector<std::size_t> ranks = results.summary.ratings.ranks();
    return rivals ? Json::array({ranks[(*rivals)[0]], ranks[(*rivals)[1]]}) : Json();
}

Json ranked_pairings_data(const Results& results) {
    const std::vector<std::size_t> ranks = results.summary.ratings.ranks();
    Json list = Json::array();
    for (const stats::HeadToHead& pairing : results.summary.pairings) {
        if (results.plan.bots[pairing.a].is_ranked() && results.plan.bots[pairing.b].is_ranked()) {
            list.push_back(Json::array(
                {ranks[pairing.a], ranks[pairing.b], pairing.a_wins, pairing.draws, pairing.b_wins}));
        }
    }
    return list;
}

Json data_for_anyone(const Results& results, bool has_ranking) {
    const model::Plan& plan = results.plan;
    std::vector<std::string> notes =
        has_ranking ? caveats(plan, results.summary) : std::vector<std::string>();
    std::ranges::transform(notes, notes.begin(),
                           [&](const std::string& note) { return with_names_isolated(note, plan.bots); });
    Json data{{"kind", results.game->kind()},
              {"rules", printable(plan.settings.rules_name)},
              {"rulesSummary", printable(results.game->summary())},
              {"version", plan.arena_version},
              {"games", results.summary.games},
              {"overview", extent(results)},
              {"progress", progress_data(results)},
              {"headline", isolated_headline_data(plan, results.presentation->headline(results))},
              {"projector", projector_data(results)},
              {"caveats", notes},
              {"leaderboard", table_data(has_ranking ? for_anyone(leaderboard_table(results)) : Table())},
              {"bots", Json::array()}};
    for (const stats::Rating& rating :
         has_ranking ? results.summary.ratings.ranked : std::span<const stats::Rating>()) {
        data["bots"].push_back(standing_data(results, rating));
    }
    return data;
}

}  // namespace

Json headline_data(const Headline& headline) {
    return {{"lead", headline.lead}, {"rest", headline.rest}};
}

Json table_data(const Table& table) {
    Json data = cells_data(table);
    data["html"] = table_html(table);
    return data;
}

Json standings_data(const Results& results) {
    return data_for_anyone(results, results.presentation->has_public_ranking());
}

Json charts_data(const Results& results, const std::vector<int>& bots) {
    const std::vector<std::size_t> ranks = results.summary.ratings.ranks();
    Json data{{"gamesInStep", results.summary.games_in_step},
              {"sideConfidence", results.presentation->side_confidence()},
              {"metrics", metrics_data(*results.game)},
              {"bots", Json::array()}};
    for (const int bot : bots) {
        data["bots"].push_back(bot_data(results, results.summary.ratings.ranked.at(ranks[bot])));
    }
    return data;
}

Json report_data(const Results& results) {
    const model::Plan& plan = results.plan;
    const double confidence = results.presentation->side_confidence();
    Json data = data_for_anyone(results, true);
    const std::optional<std::string> seed = published_seed(plan);
    data.update({{"overview", extent(results) + (seed ? ", seed " + printable(*seed) : "")},
                 {"rivals", rivals_data(results)},
                 {"explanation", with_names_isolated(explanation(results), plan.bots)},
                 {"firstMove", first_move_finding(results.summary)},
                 {"figures", table_data(play_table(results))},
                 {"usage", table_data(usage_table(results))},
                 {"sideFigures", table_data(sides_table(results))},
                 {"forfeits", table_data(forfeits_table(results))},
                 {"excluded", table_data(excluded_table(plan))},
                 {"sides", Json::array({measures_data(results.summary.sides[0], confidence),
                                        measures_data(results.summary.sides[1], confidence)})},
                 {"pairings", nullptr}});
    data.update(charts_data(results, {}));
    // Filled in last, as an object that grows copies what it holds.
    data["pairings"] = ranked_pairings_data(results);
    for (const stats::Rating& rating : results.summary.ratings.ranked) {
        data["bots"].push_back(bot_data(results, rating));
    }
    return data;
}

Json game_data(const model::Plan& plan, std::int64_t id, std::int64_t match_id, std::array<int, 2> bots,
               const games::GameRecord& record) {
    return {{"id", id},
            {"bots", Json::array({printable(plan.bots[bots[0]].name), printable(plan.bots[bots[1]].name)})},
            {"first", record.first},
            {"winner", or_null(record.outcome.winner)},
            {"reason", reason_name(record.outcome.reason)},
            {"isForfeit", is_forfeit(record.outcome.reason)},
            {"void", plan.is_void(bots)},
            {"provisional", !plan.counts(match_id)}};
}

Json replay_data(const Results& results, const model::MatchRecord& match, std::int64_t id) {
    const games::GameRecord& record = match.games[id - match.first_game];
    Json data = game_data(results.plan, id, match.id, match.bots, record);
    data["isClose"] = stats::is_close_finish(*results.game, record);
    data["detail"] = printable(record.outcome.detail, 500);
    data["line"] = printable(trimmed(record.offending_line));
    data["game"] = results.game->replay_json(record);
    return data;
}

}  // namespace seabattle::report
