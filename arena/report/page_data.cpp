#include "arena/report/page_data.hpp"

#include <ctime>

#include "arena/report/escape.hpp"
#include "arena/report/explanation.hpp"
#include "arena/report/findings.hpp"
#include "arena/report/leaderboard_json.hpp"
#include "arena/report/tables.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::report {

namespace {

/// A longer curve is thinned, as a chart could not show more.
constexpr std::size_t most_curve_points = 120;

Json table_data(const Table& table) {
    return {{"title", table.title},
            {"alignment", table.alignment},
            {"rows", table.rows},
            {"legend", table.legend}};
}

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

Json bots_data(const model::Plan& plan, const stats::Summary& summary) {
    Json list = Json::array();
    for (const stats::Rating& rating : summary.ratings.ranked) {
        const stats::BotSummary& bot = summary.bots[rating.bot];
        const bool unlinked = rating.bound == stats::Bound::unlinked;
        list.push_back(
            {{"name", printable(plan.bots[rating.bot].name)},
             {"rank", rating.rank},
             {"games", bot.games()},
             {"forfeits", bot.forfeit_count()},
             {"elo", rating.elo},
             {"low", unlinked || rating.bound == stats::Bound::upper ? Json() : Json(rating.interval.low)},
             {"high", unlinked || rating.bound == stats::Bound::lower ? Json() : Json(rating.interval.high)},
             {"scoreByGame", points_data(bot.score_by_game, stats::usual_confidence, true)},
             {"shooting", skill_data(summary.skills.shooting[rating.bot])},
             {"hiding", skill_data(summary.skills.hiding[rating.bot])},
             {"measures", measures_data(bot.measures, stats::usual_confidence)}});
    }
    return list;
}

Json replay_data(const Results& results, const model::MatchRecord& match, const stats::SampledGame& sampled) {
    const games::GameRecord& record = match.games[sampled.id - match.first_game];
    const auto name = [&](int seat) { return printable(results.plan.bots[match.bots[seat]].name); };
    return {{"id", sampled.id},
            {"bots", Json::array({name(0), name(1)})},
            {"first", record.first},
            {"winner", or_null(record.outcome.winner)},
            {"reason", reason_name(record.outcome.reason)},
            {"isForfeit", is_forfeit(record.outcome.reason)},
            {"isClose", sampled.kind == stats::SampleKind::close},
            {"detail", printable(record.outcome.detail, 500)},
            {"line", printable(trimmed(record.offending_line))},
            {"game", results.game->replay_json(record)}};
}

/// Null for a result that is final, whose page is thus the same whenever it is written.
Json progress_data(const Results& results) {
    if (results.plan.complete && !results.plan.is_ladder()) {
        return nullptr;
    }
    return {{"text", progress(results)},
            {"played", results.summary.games + results.summary.void_games},
            {"scheduled", results.games_scheduled},
            {"asOf", std::time(nullptr)}};
}

Json summary_data(const Results& results) {
    const model::Plan& plan = results.plan;
    const games::Game& game = *results.game;
    return {{"kind", game.kind()},
            {"rules", printable(plan.settings.rules_name)},
            {"rulesSummary", printable(game.summary())},
            {"version", plan.arena_version},
            {"games", results.summary.games},
            {"overview", overview(plan, results.summary)},
            {"progress", progress_data(results)},
            {"headline", headline(results)},
            {"explanation", explanation(results)},
            {"caveats", caveats(plan, results.summary)},
            {"firstMove", first_move_finding(results.summary)},
            {"gamesInStep", results.summary.games_in_step},
            {"sideConfidence", side_confidence(plan)},
            {"leaderboard", table_data(leaderboard_table(plan, results.summary))},
            {"play", table_data(play_table(plan, game, results.summary))},
            {"usage", table_data(usage_table(plan, results.summary))},
            {"sideFigures", table_data(sides_table(plan, game, results.summary))},
            {"forfeits", table_data(forfeits_table(plan, results.summary))},
            {"excluded", table_data(excluded_table(plan))},
            {"metrics", metrics_data(game)},
            {"sides", Json::array({measures_data(results.summary.sides[0], side_confidence(plan)),
                                   measures_data(results.summary.sides[1], side_confidence(plan))})},
            {"pairings", Json::array()},
            {"replays", Json::array()},
            {"bots", bots_data(plan, results.summary)}};
}

}  // namespace

std::string page_data(const Results& results, const MatchFinder& find_match, std::size_t bytes) {
    const std::vector<std::size_t> ranks = results.summary.ratings.ranks();
    const auto are_ranked = [&](int one, int other) {
        return results.plan.bots[one].is_ranked() && results.plan.bots[other].is_ranked();
    };
    Json data = summary_data(results);
    for (const stats::Pairing& pairing : results.summary.pairings) {
        if (are_ranked(pairing.a, pairing.b)) {
            data["pairings"].push_back(Json::array(
                {ranks[pairing.a], ranks[pairing.b], pairing.a_wins, pairing.draws, pairing.b_wins}));
        }
    }
    std::size_t size = json_for_script(json_text(data)).size();
    for (const stats::SampledGame& sampled : results.summary.sample) {
        Json replay = replay_data(results, find_match(sampled.id), sampled);
        size += json_for_script(json_text(replay)).size() + 1;
        if (size > bytes) {
            break;
        }
        data["replays"].push_back(std::move(replay));
    }
    return json_for_script(json_text(data));
}

}  // namespace seabattle::report
