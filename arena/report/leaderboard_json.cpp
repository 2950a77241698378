#include "arena/report/leaderboard_json.hpp"

#include <cmath>

#include "arena/model/plan_json.hpp"
#include "arena/formats/rounds/tables.hpp"
#include "arena/formats/rounds/json.hpp"
#include "arena/report/figures.hpp"
#include "arena/report/findings.hpp"
#include "arena/report/report.hpp"
#include "protocol/json.hpp"

namespace seabattle::report {

namespace {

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

template <typename Wanted>
void add_metrics(Json& entry, const games::Game& game, const stats::Measures& measures, Wanted wanted) {
    for (std::size_t index = 0; index < measures.size(); ++index) {
        if (const games::Metric& metric = game.metrics()[index]; wanted(metric)) {
            entry[metric.key] = metric_json(metric, measures[index]);
        }
    }
}

void add_usage(Json& entry, const model::Usage& usage) {
    entry["moves"] = usage.moves;
    entry["mean_move_ms"] = or_null(usage.mean_ms());
    entry["p99_move_ms"] = or_null(usage.quantile_ms(0.99));
    entry["max_move_ms"] = or_null(usage.worst_ms());
    entry["peak_memory_mb"] = usage.peak_kb > 0 ? Json(usage.peak_kb / 1024.0) : Json();
}

void add_identity(Json& entry, const model::Entrant& bot) {
    std::vector<std::string> command = bot.launch.command;
    if (bot.origin == model::Origin::level && !command.empty()) {
        command.front() = "seabattle-bot";  // Where it is installed says nothing about the bot.
    }
    entry["command"] = command;
    entry["version"] = or_null(bot.version);
    entry["hash"] = bot.hash;
    entry["confined"] = bot.launch.confined;
}

void add_skill(Json& entry, const std::string& name, const std::optional<stats::Skill>& skill) {
    entry[name] = skill ? Json(rounded(skill->shots)) : Json();
    entry[name + "_low"] = skill ? Json(rounded(skill->interval.low)) : Json();
    entry[name + "_high"] = skill ? Json(rounded(skill->interval.high)) : Json();
}

Json bots_json(const Results& results) {
    Json bots = Json::array();
    for (const stats::Rating& rating : results.summary.ratings.ranked) {
        Json entry = bot_entry(results, rating);
        add_metrics(entry, *results.game, results.summary.bots[rating.bot].measures,
                    [](const games::Metric& metric) { return metric.subject == games::Subject::bot; });
        bots.push_back(std::move(entry));
    }
    return bots;
}

/// Those out of the ranking for this reason.
Json unranked_json(const Results& results, bool model::Entrant::*reason) {
    Json bots = Json::array();
    for (const stats::Rating& rating : results.summary.ratings.unranked) {
        if (const model::Entrant& bot = results.plan.bots[rating.bot]; bot.*reason) {
            bots.emplace_back(bot_entry(results, rating))
                .update({{"rank", nullptr},
                         {"name", bot.retired ? bot.bare_name() : bot.name},
                         {"label", bot.name},
                         {"void", bot.voided}});
        }
    }
    return bots;
}

}  // namespace

double rounded(double value) {
    return std::round(value * 1e4) / 1e4 + 0.0;  // Adding 0 turns -0 into 0.
}

std::vector<double> map_shares(const stats::Measure& measure) {
    std::vector<double> shares;
    shares.reserve(measure.counts.size());
    for (const std::int64_t count : measure.counts) {
        shares.push_back(rounded(static_cast<double>(count) / measure.games));
    }
    return shares;
}

Json bot_entry(const Results& results, const stats::Rating& rating) {
    const stats::BotSummary& bot = results.summary.bots[rating.bot];
    const model::Entrant& entrant = results.plan.bots[rating.bot];
    constexpr std::array<const char*, 4> bounds{"", "lower", "upper", "unlinked"};
    Json entry = {
        {"rank", rating.rank},
        {"name", entrant.name},
        {"games", bot.games()},
        {"wins", bot.wins},
        {"draws", bot.draws},
        {"losses", bot.losses},
        {"score", or_null(bot.score.value())},
        {"elo", rating.elo},
        {"elo_low", rating.interval.low},
        {"elo_high", rating.interval.high},
        {"elo_bound",
         rating.bound == stats::Bound::none ? Json() : Json(bounds[static_cast<int>(rating.bound)])},
        {"los", rating.lead ? Json(rating.lead->chance) : Json()},
        {"forfeits", Json::object()},
        {"forfeit_games", Json::object()},
        {"mean_shots_to_win", nullptr},  // Scripts may count on it, whatever the game.
    };
    for (const auto& [reason, forfeits] : bot.forfeits) {
        entry["forfeits"][std::string(reason_name(reason))] = forfeits.count;
        entry["forfeit_games"][std::string(reason_name(reason))] = forfeits.game_id;
    }
    add_metrics(entry, *results.game, bot.measures, [](const games::Metric& metric) {
        return metric.subject == games::Subject::bot && is_figure(metric);
    });
    entry["first_move_advantage"] = or_null(bot.first_move_advantage());
    entry["learning"] = or_null(bot.learning.value());
    add_usage(entry, bot.usage);
    add_identity(entry, entrant);
    // This is the order of the CSV's columns, so new fields go at the end.
    add_skill(entry, "shooting", results.summary.skills.shooting[rating.bot]);
    add_skill(entry, "hiding", results.summary.skills.hiding[rating.bot]);
    entry["resignations"] = bot.resignations;
    formats::add_points(entry, results.summary.contest, rating.bot);
    return entry;
}

Json leaderboard_json(const Results& results) {
    const model::Plan& plan = results.plan;
    const std::optional<int> winner = formats::champion(results);
    Json json = {
        {"format", leaderboard_format},
        {"arena_version", plan.arena_version},
        {"rules", plan.settings.rules_name},
        {"seed", or_null(published_seed(plan))},
        {"seeds", nullptr},
        {"complete", plan.complete},
        {"games", results.summary.games},
        {"matches", results.summary.matches},
        {"moves", results.summary.moves},
        {"first_mover_score", or_null(results.summary.first_mover_score.value())},
        {"settings", model::settings_json(plan)},
        {"excluded", Json::array()},
        {"bots", nullptr},
        {"pairings", nullptr},
        {"sides", Json::array()},
        {"double_forfeits", results.summary.double_forfeits},
        {"system", model::system_name(plan.settings.system)},
        {"champion", winner ? Json(plan.bots[*winner].name) : Json()},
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
    // Filled in last, as an object that grows copies what it holds.
    json["bots"] = bots_json(results);
    json["pairings"] = formats::pairings_json(results);
    json["rounds"] = formats::rounds_json(results);
    json["retired"] = unranked_json(results, &model::Entrant::retired);
    json["withdrawn"] = unranked_json(results, &model::Entrant::withdrawn);
    for (const stats::Measures& side : results.summary.sides) {
        Json entry;
        add_metrics(entry, *results.game, side,
                    [](const games::Metric& metric) { return metric.subject == games::Subject::side; });
        if (!entry.empty()) {
            json["sides"].push_back(std::move(entry));
        }
    }
    return json;
}

}  // namespace seabattle::report
