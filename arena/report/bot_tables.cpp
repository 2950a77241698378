#include "arena/report/bot_tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "arena/report/figures.hpp"
#include "arena/report/presentation.hpp"
#include "arena/report/steps.hpp"
#include "protocol/text.hpp"

namespace seabattle::report {

namespace {

/// A bound's own value comes from the prior, so it shows the end of its interval that the games set.
double shown_elo(const stats::Rating& rating) {
    return rating.bound == stats::Bound::lower   ? rating.interval.low
           : rating.bound == stats::Bound::upper ? rating.interval.high
                                                 : rating.elo;
}

/// Whether its bound lies on the wrong side of 0, or of a rating that it is ranked beyond, and so would read
/// as the opposite of what the games showed.
bool is_misleading_bound(const stats::Summary& summary, const stats::Rating& rating) {
    const int sign = rating.bound == stats::Bound::lower ? 1 : rating.bound == stats::Bound::upper ? -1 : 0;
    const auto misleads_about = [&](const stats::Rating& other) {
        return sign * (rating.elo - other.elo) > 0 && sign * (shown_elo(rating) - shown_elo(other)) < 0;
    };
    return sign != 0 && (misleads_about({}) || std::ranges::any_of(summary.ratings.ranked, misleads_about));
}

std::string elo_cell(const stats::Summary& summary, const stats::Rating& rating) {
    const stats::BotSummary& bot = summary.bots[rating.bot];
    if (bot.games() == 0) {
        return "-";
    }
    if (is_misleading_bound(summary, rating)) {
        return bot.losses == 0 ? "unbeaten" : bot.wins == 0 ? "no wins" : "? " + signed_figure(rating.elo);
    }
    constexpr std::array<std::string_view, 4> marks{"", "≥ ", "≤ ", "? "};
    return std::string(marks[static_cast<int>(rating.bound)]) + signed_figure(shown_elo(rating));
}

std::string interval_cell(const stats::Rating& rating, const stats::BotSummary& bot) {
    const std::string low = signed_figure(rating.interval.low);
    const std::string high = signed_figure(rating.interval.high);
    if (bot.games() == 0 || rating.bound == stats::Bound::unlinked) {
        return "unknown";
    }
    if (rating.bound != stats::Bound::none) {
        return rating.bound == stats::Bound::lower ? low + " or more" : high + " or less";
    }
    if (spans_everything(rating.interval)) {
        return too_few_matches;
    }
    return rating.interval.half_width() == 0 ? "anchor" : low + " to " + high;
}

Figure count_and_share(std::int64_t count, const stats::BotSummary& bot) {
    return {with_commas(count),
            bot.games() == 0 ? "" : "(" + percent(static_cast<double>(count) / bot.games()) + ")"};
}

Figure learning_cell(const stats::Rating& /*rating*/, const stats::BotSummary& bot) {
    const std::optional<stats::Interval> interval = bot.learning.interval();
    if (!interval) {
        return {signed_percent(bot.learning.value())};
    }
    return {signed_percent(bot.learning.value()),
            interval->low < -1 || interval->high > 1
                ? fmt::format("({} to {})", signed_percent(std::max(interval->low, -1.0)),
                              signed_percent(std::min(interval->high, 1.0)))
                : "± " + percent(interval->half_width())};
}

BotTable::CellOf skill_cell(const std::vector<std::optional<stats::Skill>>& skills) {
    return [&skills](const stats::Rating& rating, const stats::BotSummary&) {
        const std::optional<stats::Skill>& skill = skills[rating.bot];
        return skill ? shots_with_error(skill->shots, skill->interval) : Figure{"-"};
    };
}

std::string change_cell(const std::optional<stats::Interval>& lead) {
    return !lead ? "-" : lead->low > 0 ? "better" : lead->high < 0 ? "worse" : "too close to tell";
}

Column open_column(std::string key, std::string heading, Role role = Role::number) {
    return {std::move(key), std::move(heading), role, Audience::anyone};
}

}  // namespace

BotTable::BotTable(const Results& results, std::span<const stats::Rating> ratings)
    : results_(results), ratings_(ratings) {
    for (const stats::Rating& rating : ratings) {
        table_.rows.push_back({results.plan.bots[rating.bot].name});
    }
}

BotTable::BotTable(std::string key, std::string title, const Results& results)
    : BotTable(results, results.summary.ratings.ranked) {
    table_.key = std::move(key);
    table_.title = std::move(title);
    add(open_column("rank", "#", Role::rank),
        [](const auto& rating, const auto&) { return std::to_string(rating.rank); });
    add(bot_column,
        [&](const auto& rating, const auto&) { return printable(results.plan.bots[rating.bot].name); });
}

void BotTable::add(Column column, const CellOf& cell_of, const std::string& help) {
    for (auto row = table_.rows.begin(); const stats::Rating& rating : ratings_) {
        (row++)->cells.push_back(cell_of(rating, results_.summary.bots[rating.bot]));
    }
    if (!help.empty()) {
        table_.legend.push_back({column.heading, help});
    }
    table_.columns.push_back(std::move(column));
}

void BotTable::add_field(
    const std::string& key, Audience audience,
    const std::function<Json(const stats::Rating&, const stats::BotSummary&)>& value_of) {
    add({key, key, Role::number, audience},
        [&](const auto& rating, const auto& bot) { return TableCell::of(value_of(rating, bot)); });
}

Table leaderboard_table(const Results& results, Steps steps) {
    const std::vector<stats::BotSummary>& bots = results.summary.bots;
    BotTable table("leaderboard", "Leaderboard", results);
    if (results.plan.has_nicknames()) {
        table.add({"nickname", "Nickname", Role::text, Audience::organiser},
                  [&](const auto& rating, const auto&) {
                      return printable(results.plan.bots[rating.bot].nickname);
                  });
    }
    if (results.plan.open_entry) {
        table.add(open_column("version", "Version"), [&](const auto& rating, const auto&) {
            const std::optional<int> version = results.plan.bots[rating.bot].version;
            return version ? std::to_string(*version) : "-";
        });
    }
    table.add(
        open_column("elo", "Elo", Role::rating),
        [&](const auto& rating, const auto&) { return elo_cell(results.summary, rating); },
        "A lead of 100 means a score of 64%, and a lead of 400 one of 91%.");
    table.add(open_column("interval", "95% interval"), interval_cell);
    table.add(
        open_column("los", "Above next"),
        [](const auto& rating, const auto&) {
            return rating.lead ? chance_figure(rating.lead->chance) : "-";
        },
        "The chance that the bot is truly stronger than the one below it.");
    if (steps == Steps::included) {
        add_step_columns(table);
    }
    table.add(open_column("games", "Games"),
              [](const auto&, const auto& bot) { return with_commas(bot.games()); });
    table.add(open_column("wins", "Wins"),
              [](const auto&, const auto& bot) { return count_and_share(bot.wins, bot); });
    if (std::ranges::any_of(bots, [](const auto& bot) { return bot.draws > 0; })) {
        table.add(open_column("draws", "Draws"),
                  [](const auto&, const auto& bot) { return count_and_share(bot.draws, bot); });
    }
    table.add(open_column("losses", "Losses"),
              [](const auto&, const auto& bot) { return count_and_share(bot.losses, bot); });
    if (std::ranges::any_of(bots, [](const auto& bot) { return bot.resignations > 0; })) {
        table.add(open_column("resignations", "Resigned"),
                  [](const auto&, const auto& bot) { return with_commas(bot.resignations); });
    }
    if (std::ranges::any_of(bots, [](const auto& bot) { return !bot.forfeits.empty(); })) {
        table.add(open_column("forfeits", "Forfeits"),
                  [](const auto&, const auto& bot) { return with_commas(bot.forfeit_count()); });
    }
    return table.take();
}

Table short_standings(const Results& results) {
    BotTable table("standings", "Standings, in Elo", results);
    table.add(open_column("elo", "Elo", Role::rating), [&](const auto& rating, const auto& bot) {
        const bool has_margin = bot.games() > 0 && rating.bound == stats::Bound::none &&
                                rating.interval.half_width() > 0 && !spans_everything(rating.interval);
        return Figure{elo_cell(results.summary, rating),
                      has_margin ? "± " + whole_figure(rating.interval.half_width()) : ""};
    });
    return table.take();
}

Table play_table(const Results& results) {
    const stats::Skills& skills = results.summary.skills;
    BotTable table("figures", "Play", results);
    if (!skills.empty()) {
        table.add({.key = "shooting", .heading = "Shooting", .better = games::Better::lower},
                  skill_cell(skills.shooting),
                  "The shots that it needs for this field's average fleet; fewer is better.");
        table.add({.key = "hiding", .heading = "Hiding", .better = games::Better::higher},
                  skill_cell(skills.hiding),
                  "The shots that this field's average shooter needs for its fleet; more is better.");
    }
    for (std::size_t index = 0; index < results.game->metrics().size(); ++index) {
        const games::Metric& metric = results.game->metrics()[index];
        if (metric.subject == games::Subject::bot && is_figure(metric)) {
            table.add(
                {.key = metric.key, .heading = metric.label, .better = metric.better},
                [&](const auto&, const auto& bot) { return metric_figure(metric, bot.measures[index].mean); },
                metric.help);
        }
    }
    table.add(
        {"first_move_advantage", "First move"},
        [](const auto&, const auto& bot) { return signed_percent(bot.first_move_advantage()); },
        "Its score when it moves first, less its score when it moves second.");
    table.add({"learning", "Learning"}, learning_cell,
              "Its score in the second half of a match, less that in the first.");
    return table.take();
}

Table usage_table(const Results& results) {
    BotTable table("usage", "Time and memory", results);
    table.add({"mean_move_ms", "Mean move, ms"},
              [](const auto&, const auto& bot) { return milliseconds(bot.usage.mean_ms()); });
    table.add({"p99_move_ms", "99% within"},
              [](const auto&, const auto& bot) { return milliseconds(bot.usage.quantile_ms(0.99)); });
    table.add({"max_move_ms", "Worst"},
              [](const auto&, const auto& bot) { return milliseconds(bot.usage.worst_ms()); });
    table.add({"peak_memory_mb", "Peak MB"}, [](const auto&, const auto& bot) {
        return bot.usage.peak_kb > 0 ? fmt::format("{:.1f}", bot.usage.peak_kb / 1024.0) : "-";
    });
    return table.take();
}

Table crosstable(const Results& results, std::size_t most_bots) {
    const std::vector<stats::Rating>& ranked = results.summary.ratings.ranked;
    if (ranked.size() > most_bots) {
        return {};
    }
    std::map<std::pair<int, int>, Figure> scores;
    for (const stats::HeadToHead& pairing : results.summary.pairings) {
        for (const int bot : {pairing.a, pairing.b}) {
            const stats::HeadToHead own = pairing.seen_by(bot);
            const stats::Interval interval = own.score_interval();
            scores[{own.a, own.b}] = {percent(own.score.value()),
                                      fmt::format("({:.0f}-{:.0f})", std::floor(100 * interval.low),
                                                  std::ceil(100 * interval.high))};
        }
    }
    int names_width = 0;
    for (const stats::Rating& rating : ranked) {
        names_width += std::max(13, display_width(printable(results.plan.bots[rating.bot].name))) + 2;
    }
    BotTable table("crosstable", "Score of each row against each column, with its 95% interval", results);
    for (const stats::Rating& column : ranked) {
        const std::string name = printable(results.plan.bots[column.bot].name);
        table.add(open_column("against " + name, names_width <= 110 ? name : std::to_string(column.rank),
                              Role::share),
                  [&](const auto& row, const auto&) {
                      const auto score = scores.find({row.bot, column.bot});
                      return score == scores.end() ? Figure{"-"} : score->second;
                  });
    }
    return table.take();
}

Table sides_table(const Results& results) {
    const double confidence = results.presentation->side_confidence();
    Table table{"sides",
                fmt::format("Sides, with {:g}% intervals", 100 * confidence),
                {{"figure", "", Role::text}, {"side0", "Side 0"}, {"side1", "Side 1"}}};
    for (std::size_t index = 0; index < results.game->metrics().size(); ++index) {
        const games::Metric& metric = results.game->metrics()[index];
        if (metric.subject != games::Subject::side || metric.kind == games::MetricKind::map) {
            continue;
        }
        table.rows.push_back({"", {metric.label + (is_figure(metric) ? "" : " at the end")}});
        for (const stats::Measures& side : results.summary.sides) {
            const std::vector<stats::Mean>& steps = side[index].curve.steps();
            table.rows.back().cells.emplace_back(
                metric_figure(metric, steps.empty() ? side[index].mean : steps.back(), confidence));
        }
    }
    return table;
}

Table forfeits_table(const Results& results, Audience audience) {
    Table table{"forfeits",
                "Forfeits",
                {bot_column,
                 {"reason", "Reason", Role::text},
                 {"games", "Games"},
                 {"first_id", "First id", Role::game_id},
                 {"detail", "What went wrong in that game", Role::text}}};
    for (const stats::Rating& rating : results.summary.ratings.ranked) {
        const std::string& name = results.plan.bots[rating.bot].name;
        for (const auto& [reason, forfeits] : results.summary.bots[rating.bot].forfeits) {
            const bool tells_of_both = reason == Reason::no_show && audience != Audience::organiser;
            table.rows.push_back({name,
                                  {printable(name), std::string(reason_name(reason)),
                                   with_commas(forfeits.count), std::to_string(forfeits.game_id),
                                   tells_of_both ? both_failed : printable(forfeits.detail, 200)}});
        }
    }
    return table;
}

Table excluded_table(const model::Plan& plan) {
    Table table{"excluded", "Left out", {bot_column, {"cause", "Cause", Role::text}}};
    for (const model::ExcludedBot& bot : plan.excluded) {
        table.rows.push_back({bot.name, {printable(bot.name), printable(bot.cause, 200)}});
    }
    for (const std::string& name : plan.barred) {
        table.rows.push_back({name, {printable(name), "withdrawn before any bot of theirs had entered"}});
    }
    for (const model::Entrant& bot : plan.bots) {
        if (bot.withdrawn) {
            table.rows.push_back(
                {bot.name,
                 {printable(bot.name), bot.voided ? "withdrawn, and its games are void"
                                                  : "withdrawn; its games still count for its opponents"}});
        }
    }
    return table;
}

Table opponents_table(const Results& results, int bot) {
    Table table{"opponents",
                "Opponents",
                {{"opponent", "Against", Role::opponent},
                 {"games", "Games"},
                 {"wins", "Wins"},
                 {"draws", "Draws"},
                 {"losses", "Losses"},
                 {"score", "Score", Role::share}}};
    for (const stats::HeadToHead& pairing : results.summary.pairings) {
        if (pairing.a == bot || pairing.b == bot) {
            const stats::HeadToHead own = pairing.seen_by(bot);
            table.rows.push_back({results.plan.bots[bot].name,
                                  {printable(results.plan.bots[own.b].name), with_commas(own.games()),
                                   with_commas(own.a_wins), with_commas(own.draws), with_commas(own.b_wins),
                                   share_with_error(*own.score.value(), own.score_interval())}});
        }
    }
    return table;
}

Table versions_table(const Results& results, const std::vector<int>& versions) {
    Table table{"versions",
                "Versions",
                {bot_column,
                 {"state", "State", Role::text},
                 {"elo", "Elo", Role::rating},
                 {"interval", "95% interval"},
                 {"change", "Against the one before", Role::text},
                 {"games", "Games"},
                 {"wins", "Wins"},
                 {"forfeits", "Forfeits"}}};
    if (versions.size() > 1) {
        table.legend.push_back(
            {"", results.plan.closed_at_match
                     ? "Entry has closed, so only the games since then count, and earlier versions have none."
                     : "An old version's rating still moves, although it plays no more. Ratings are measured "
                       "from "
                       "the bots that are ranked today, and its old opponents are known better with every "
                       "game."});
    }
    std::vector<stats::Rating> ratings = results.summary.ratings.ranked;
    std::ranges::copy(results.summary.ratings.unranked, std::back_inserter(ratings));
    for (const int index : versions) {
        const model::Entrant& entrant = results.plan.bots[index];
        const stats::BotSummary& bot = results.summary.bots[index];
        const auto rating = std::ranges::find(ratings, index, &stats::Rating::bot);
        const bool is_rated = rating != ratings.end();
        table.rows.push_back(
            {entrant.name,
             {printable(entrant.name_with_version()),
              entrant.withdrawn ? "withdrawn"
              : entrant.retired ? "replaced"
              : entrant.absent  ? "absent"
                                : "plays",
              is_rated ? elo_cell(results.summary, *rating) : "-",
              is_rated ? interval_cell(*rating, bot) : "-",
              change_cell(is_rated ? rating->over_previous : std::nullopt), with_commas(bot.games()),
              count_and_share(bot.wins, bot), with_commas(bot.forfeit_count())}});
    }
    return table;
}

}  // namespace seabattle::report
