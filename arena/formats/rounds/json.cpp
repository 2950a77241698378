#include "arena/formats/rounds/json.hpp"

#include "protocol/json.hpp"

namespace seabattle::formats {
namespace {

Json name_or_null(const model::Plan& plan, int bot) {
    return bot == model::nobody ? Json() : Json(plan.bots[bot].name);
}

Json pairing_json(const model::Plan& plan, const stats::HeadToHead& pairing) {
    const stats::Interval interval = pairing.score_interval();
    return {{"a", plan.bots[pairing.a].name},
            {"b", plan.bots[pairing.b].name},
            {"games", pairing.games()},
            {"a_wins", pairing.a_wins},
            {"draws", pairing.draws},
            {"b_wins", pairing.b_wins},
            {"score", or_null(pairing.score.value())},
            {"score_low", interval.low},
            {"score_high", interval.high}};
}

Json result_json(const model::Plan& plan, const PairingResult& pairing, const std::vector<std::size_t>& ranks) {
    constexpr std::array<const char*, 5> decisions{"pending", "games", "level", "seeding", "walkover"};
    const auto [a, b] = std::ranges::minmax(pairing.bots, {}, [&](int bot) { return ranks[bot]; });
    Json json = pairing.has_games()
                    ? pairing_json(plan, pairing.results.seen_by(a))
                    : Json{{"a", plan.bots[a].name}, {"b", plan.bots[b].name}, {"void", pairing.is_void}};
    json["title"] = pairing.title.empty() ? Json() : Json(pairing.title);
    json["winner"] = name_or_null(plan, pairing.winner);
    json["decision"] = decisions.at(static_cast<std::size_t>(pairing.decision));
    if (pairing.has_games()) {
        json["extra_games"] = pairing.extra_games;
        json["within_luck"] = pairing.is_within_luck();
    }
    return json;
}

Json empty_round(std::size_t number, const std::string& title) {
    return {{"round", number},
            {"title", title},
            {"byes", Json::array()},
            {"unplayed", Json::array()},
            {"pairings", Json::array()}};
}

}  // namespace

Json pairings_json(const report::Results& results) {
    Json pairings = Json::array();
    for (const stats::HeadToHead& pairing : results.summary.pairings) {
        pairings.push_back(pairing_json(results.plan, pairing));
    }
    return pairings;
}

Json rounds_json(const report::Results& results) {
    Json rounds = Json::array();
    if (results.summary.contest.places.empty()) {
        rounds.emplace_back(empty_round(1, "All games"))["pairings"] = pairings_json(results);
    }
    const std::vector<std::size_t> ranks = results.summary.ratings.ranks();
    for (const RoundResults& round : results.summary.contest.rounds) {
        Json& json = rounds.emplace_back(empty_round(rounds.size() + 1, round.title));
        for (const PairingResult& pairing : round.pairings) {
            if (pairing.decision != Decision::bye) {
                json[pairing.has_games() ? "pairings" : "unplayed"].push_back(result_json(results.plan, pairing, ranks));
            } else if (pairing.winner != model::nobody) {
                json["byes"].push_back(name_or_null(results.plan, pairing.winner));
            }
        }
    }
    return rounds;
}

void add_points(Json& entry, const Contest& contest, int bot) {
    if (!contest.swiss_table.empty()) {
        const PointsRow& row = contest.swiss_table[bot];
        entry.update(
            {{"points", row.points}, {"buchholz", row.buchholz}, {"sonneborn_berger", row.sonneborn_berger}});
    }
    for (const Group& group : contest.groups) {
        if (const auto row = std::ranges::find(group.rows, bot, &PointsRow::bot);
            row != group.rows.end()) {
            entry.update({{"group", group.name},
                          {"group_rank", row - group.rows.begin() + 1},
                          {"points", row->points}});
        }
    }
}

}  // namespace seabattle::formats
