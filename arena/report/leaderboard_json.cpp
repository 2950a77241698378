#include "arena/report/leaderboard_json.hpp"

#include <cmath>

#include "arena/model/plan_json.hpp"
#include "arena/report/figures.hpp"
#include "arena/report/findings.hpp"
#include "arena/report/presentation.hpp"
#include "arena/report/report.hpp"
#include "arena/report/state.hpp"
#include "arena/report/steps.hpp"
#include "protocol/json.hpp"

namespace seabattle::report {

namespace {

constexpr int leaderboard_format = 1;

/// The share of games in which each cell of a map was marked, row after row.
std::vector<double> map_shares(const stats::Measure& measure) {
    std::vector<double> shares;
    shares.reserve(measure.counts.size());
    for (const std::int64_t count : measure.counts) {
        shares.push_back(rounded(static_cast<double>(count) / measure.games));
    }
    return shares;
}

Json metric_json(const games::Metric& metric, const stats::Measure& measure) {
    if (is_figure(metric) || measure.games == 0) {
        return or_null(measure.mean.value());
    }
    Json list = Json::array();
    for (const stats::Mean& step : measure.curve.steps()) {
        list.push_back(rounded(*step.value()));
    }
    const std::vector<double> shares = map_shares(measure);
    for (auto row = shares.begin(); row != shares.end(); row += metric.width) {
        list.push_back(std::vector<double>(row, row + metric.width));
    }
    return list;
}

using Bot = const stats::BotSummary&;
using Rated = const stats::Rating&;

void add_standing(BotTable& table, const model::Plan& plan) {
    static constexpr std::array<const char*, 4> bounds{"", "lower", "upper", "unlinked"};
    const auto add = [&](const char* key, const std::function<Json(Rated, Bot)>& value_of) {
        table.add_field(key, Audience::anyone, value_of);
    };
    add("rank", [](Rated rating, Bot) { return rating.rank; });
    add("name", [&](Rated rating, Bot) { return plan.bots[rating.bot].name; });
    add("games", [](Rated, Bot bot) { return bot.games(); });
    add("wins", [](Rated, Bot bot) { return bot.wins; });
    add("draws", [](Rated, Bot bot) { return bot.draws; });
    add("losses", [](Rated, Bot bot) { return bot.losses; });
    add("score", [](Rated, Bot bot) { return or_null(bot.score.value()); });
    add("elo", [](Rated rating, Bot) { return rating.elo; });
    add("elo_low", [](Rated rating, Bot) { return rating.interval.low; });
    add("elo_high", [](Rated rating, Bot) { return rating.interval.high; });
    add("elo_bound", [](Rated rating, Bot) {
        return rating.bound == stats::Bound::none ? Json() : Json(bounds[static_cast<int>(rating.bound)]);
    });
    add("los", [](Rated rating, Bot) { return rating.lead ? Json(rating.lead->chance) : Json(); });
}

Json forfeits_by_reason(Bot bot, std::int64_t stats::Forfeits::*field) {
    Json json = Json::object();
    for (const auto& [reason, forfeits] : bot.forfeits) {
        json[std::string(reason_name(reason))] = forfeits.*field;
    }
    return json;
}

void add_metrics(BotTable& table, const games::Game& game, bool figures) {
    for (std::size_t index = 0; index < game.metrics().size(); ++index) {
        const games::Metric& metric = game.metrics()[index];
        if (metric.subject == games::Subject::bot && is_figure(metric) == figures) {
            table.add_field(metric.key, Audience::entrant,
                            [&](Rated, Bot bot) { return metric_json(metric, bot.measures[index]); });
        }
    }
}

void add_conduct(BotTable& table) {
    const auto add = [&](const char* key, const std::function<Json(Rated, Bot)>& value_of) {
        table.add_field(key, Audience::entrant, value_of);
    };
    add("first_move_advantage", [](Rated, Bot bot) { return or_null(bot.first_move_advantage()); });
    add("learning", [](Rated, Bot bot) { return or_null(bot.learning.value()); });
    add("moves", [](Rated, Bot bot) { return bot.usage.moves; });
    add("mean_move_ms", [](Rated, Bot bot) { return or_null(bot.usage.mean_ms()); });
    add("p99_move_ms", [](Rated, Bot bot) { return or_null(bot.usage.quantile_ms(0.99)); });
    add("max_move_ms", [](Rated, Bot bot) { return or_null(bot.usage.worst_ms()); });
    add("peak_memory_mb",
        [](Rated, Bot bot) { return bot.usage.peak_kb > 0 ? Json(bot.usage.peak_kb / 1024.0) : Json(); });
}

void add_identity(BotTable& table, const std::vector<model::Entrant>& bots) {
    table.add_field("command", Audience::organiser, [&](Rated rating, Bot) {
        std::vector<std::string> command = bots[rating.bot].launch.command;
        if (bots[rating.bot].origin == model::Origin::level && !command.empty()) {
            command.front() = "seabattle-bot";  // Where it is installed says nothing about the bot.
        }
        return command;
    });
    table.add_field("version", Audience::anyone,
                    [&](Rated rating, Bot) { return or_null(bots[rating.bot].version); });
    table.add_field("hash", Audience::organiser, [&](Rated rating, Bot) { return bots[rating.bot].hash; });
    table.add_field("confined", Audience::organiser,
                    [&](Rated rating, Bot) { return bots[rating.bot].launch.confined; });
}

void add_skill(BotTable& table, const std::string& key,
               const std::vector<std::optional<stats::Skill>>& skills) {
    for (int part = 0; const char* suffix : {"", "_low", "_high"}) {
        table.add_field(key + suffix, Audience::entrant, [&](Rated rating, Bot) {
            const std::optional<stats::Skill>& skill = skills[rating.bot];
            return skill ? Json(rounded(
                               std::array{skill->shots, skill->interval.low, skill->interval.high}[part]))
                         : Json();
        });
        ++part;
    }
}

/// This is the order of the CSV's columns, so new fields go at the end.
BotTable fields_of(const Results& results, std::span<const stats::Rating> ratings) {
    BotTable table(results, ratings);
    add_standing(table, results.plan);
    table.add_field("forfeits", Audience::anyone,
                    [](Rated, Bot bot) { return forfeits_by_reason(bot, &stats::Forfeits::count); });
    table.add_field("forfeit_games", Audience::entrant,
                    [](Rated, Bot bot) { return forfeits_by_reason(bot, &stats::Forfeits::game_id); });
    add_metrics(table, *results.game, true);
    add_conduct(table);
    add_identity(table, results.plan.bots);
    add_skill(table, "shooting", results.summary.skills.shooting);
    add_skill(table, "hiding", results.summary.skills.hiding);
    table.add_field("resignations", Audience::anyone, [](Rated, Bot bot) { return bot.resignations; });
    results.presentation->add_bot_fields(table);
    if (results.plan.has_nicknames()) {
        table.add_field("nickname", Audience::organiser, [&](Rated rating, Bot) {
            return text_or_null(results.plan.bots[rating.bot].nickname);
        });
    }
    add_step_fields(table);
    return table;
}

Json bots_json(const Results& results) {
    BotTable table = fields_of(results, results.summary.ratings.ranked);
    add_metrics(table, *results.game, false);
    return table_json(table.take());
}

/// Those out of the ranking for this reason.
Json unranked_json(const Results& results, bool model::Entrant::*reason) {
    std::vector<stats::Rating> ratings = results.summary.ratings.unranked;
    std::erase_if(ratings, [&](Rated rating) { return !(results.plan.bots[rating.bot].*reason); });
    Json bots = table_json(fields_of(results, ratings).take());
    for (std::size_t index = 0; index < ratings.size(); ++index) {
        const model::Entrant& bot = results.plan.bots[ratings[index].bot];
        bots[index].update({{"rank", nullptr},
                            {"name", bot.retired ? bot.bare_name() : bot.name},
                            {"label", bot.name},
                            {"void", bot.voided}});
    }
    return bots;
}

Json settings_with_every_option(const Results& results) {
    Json settings = model::settings_json(results.plan);
    settings["system"] = results.system;
    for (const std::string& key : results.option_keys) {
        settings.emplace(key, nullptr);
    }
    return settings;
}

Json champion_json(const Results& results) {
    const std::optional<int> champion = results.presentation->champion(results);
    return champion ? Json(results.plan.bots[*champion].name) : Json();
}

void add_entry_fields(Json& json, const Results& results) {
    if (results.plan.open_entry) {
        json["closed"] = results.plan.closed_at_match.has_value();
        json["champion"] = champion_json(results);
        json["provisional_games"] = results.summary.provisional_games;
    }
}

}  // namespace

Table bot_fields(const Results& results) {
    return fields_of(results, results.summary.ratings.ranked).take();
}

Json head_to_head_json(const model::Plan& plan, const stats::HeadToHead& pairing) {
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

Json pairings_json(const Results& results) {
    Json pairings = Json::array();
    for (const stats::HeadToHead& pairing : results.summary.pairings) {
        pairings.push_back(head_to_head_json(results.plan, pairing));
    }
    return pairings;
}

Json empty_round_json(std::size_t number, const std::string& title) {
    return {{"round", number},
            {"title", title},
            {"byes", Json::array()},
            {"unplayed", Json::array()},
            {"pairings", Json::array()}};
}

Json public_leaderboard_json(const Results& results) {
    const model::Plan& plan = results.plan;
    Json json{
        {"format", leaderboard_format},
        {"arena_version", plan.arena_version},
        {"rules", plan.settings.rules_name},
        {"seed", nullptr},
        {"seeds", nullptr},
        {"complete", plan.complete},
        {"state", state_name(state_of(results))},
        {"games", results.summary.games},
        {"matches", results.summary.matches},
        {"system", results.system},
        {"bots", results.presentation->has_public_ranking() ? table_json(for_anyone(bot_fields(results)))
                                                            : Json::array()}};
    if (results.summary.has_places) {
        json["champion"] = champion_json(results);
        json["rounds"] = results.presentation->rounds_json(results);
    }
    add_entry_fields(json, results);
    return json;
}

Json leaderboard_json(const Results& results) {
    const model::Plan& plan = results.plan;
    Json json = {
        {"format", leaderboard_format},
        {"arena_version", plan.arena_version},
        {"rules", plan.settings.rules_name},
        {"seed", or_null(published_seed(plan))},
        {"seeds", nullptr},
        {"complete", plan.complete},
        {"state", state_name(state_of(results))},
        {"games", results.summary.games},
        {"matches", results.summary.matches},
        {"moves", results.summary.moves},
        {"first_mover_score", or_null(results.summary.first_mover_score.value())},
        {"settings", settings_with_every_option(results)},
        {"excluded", Json::array()},
        {"bots", nullptr},
        {"pairings", nullptr},
        {"sides", Json::array()},
        {"double_forfeits", results.summary.double_forfeits},
        {"system", results.system},
        {"champion", champion_json(results)},
        {"rounds", nullptr},
        {"retired", nullptr},
        {"withdrawn", nullptr},
        {"absent", Json::array()},
        {"void_games", results.summary.void_games},
        {"postponed_matches", plan.postponed},
    };
    for (std::size_t stage = 0; published_seed(plan) && stage < plan.stages.size(); ++stage) {
        json["seeds"].push_back(plan.stages[stage].seed);
    }
    for (const model::ExcludedBot& bot : plan.excluded) {
        json["excluded"].push_back({{"name", bot.name}, {"cause", bot.cause}});
    }
    for (const model::Entrant& bot : plan.bots) {
        if (bot.is_ranked() && bot.absent) {
            json["absent"].push_back(bot.name);
        }
    }
    add_entry_fields(json, results);
    // Filled in last, as an object that grows copies what it holds.
    json["bots"] = bots_json(results);
    json["pairings"] = pairings_json(results);
    json["rounds"] = results.presentation->rounds_json(results);
    json["retired"] = unranked_json(results, &model::Entrant::retired);
    json["withdrawn"] = unranked_json(results, &model::Entrant::withdrawn);
    for (const stats::Measures& side : results.summary.sides) {
        Json entry;
        for (std::size_t index = 0; index < side.size(); ++index) {
            if (const games::Metric& metric = results.game->metrics()[index];
                metric.subject == games::Subject::side) {
                entry[metric.key] = metric_json(metric, side[index]);
            }
        }
        if (!entry.empty()) {
            json["sides"].push_back(std::move(entry));
        }
    }
    return json;
}

}  // namespace seabattle::report
