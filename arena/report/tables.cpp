#include "arena/report/tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "arena/report/figures.hpp"
#include "protocol/text.hpp"

namespace seabattle::report {

namespace {

/// Builds a table with a row for each bot, a column at a time.
class BotTable {
public:
    using CellOf = std::function<std::string(const stats::Rating&, const stats::BotSummary&)>;

    BotTable(std::string title, const model::Plan& plan, const stats::Summary& summary) : summary_(&summary) {
        table_ = {std::move(title), "rlr", {{"#", "Bot"}}};
        for (const stats::Rating& rating : summary.ratings.ranked) {
            table_.rows.push_back({std::to_string(rating.rank), printable(plan.bots[rating.bot].name)});
        }
    }

    void add(const std::string& heading, const CellOf& cell_of, const std::string& help = "") {
        auto row = table_.rows.begin();
        row->push_back(heading);
        for (const stats::Rating& rating : summary_->ratings.ranked) {
            (++row)->push_back(cell_of(rating, summary_->bots[rating.bot]));
        }
        if (!help.empty()) {
            table_.legend.push_back(fmt::format("{}: {}", heading, help));
        }
    }

    Table take() { return std::move(table_); }

private:
    const stats::Summary* summary_;
    Table table_;
};

std::string elo_cell(const stats::Rating& rating, const stats::BotSummary& bot) {
    if (bot.games() == 0) {
        return "-";
    }
    constexpr std::array<std::string_view, 4> marks{"", "≥ ", "≤ ", "? "};
    // A bound's own value comes from the prior, so it shows the end of its interval that the games set.
    const double elo = rating.bound == stats::Bound::lower   ? rating.interval.low
                       : rating.bound == stats::Bound::upper ? rating.interval.high
                                                             : rating.elo;
    return std::string(marks[static_cast<int>(rating.bound)]) + signed_figure(elo);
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
    return rating.interval.half_width() == 0 ? "anchor" : low + " to " + high;
}

BotTable::CellOf count_and_share(std::int64_t stats::BotSummary::*count) {
    return [count](const stats::Rating&, const stats::BotSummary& bot) {
        const double share = static_cast<double>(bot.*count) / std::max<std::int64_t>(bot.games(), 1);
        return bot.games() == 0 ? "0" : fmt::format("{} ({})", with_commas(bot.*count), percent(share));
    };
}

std::string learning_cell(const stats::Rating& /*rating*/, const stats::BotSummary& bot) {
    const std::optional<stats::Interval> interval = bot.learning.interval();
    if (!interval) {
        return signed_percent(bot.learning.value());
    }
    return interval->low < -1 || interval->high > 1
               ? fmt::format("{} ({} to {})", signed_percent(bot.learning.value()),
                             signed_percent(std::max(interval->low, -1.0)),
                             signed_percent(std::min(interval->high, 1.0)))
               : signed_percent(bot.learning.value()) + " ± " + percent(interval->half_width());
}

BotTable::CellOf skill_cell(const std::vector<std::optional<stats::Skill>>& skills) {
    return [&skills](const stats::Rating& rating, const stats::BotSummary&) {
        const std::optional<stats::Skill>& skill = skills[rating.bot];
        return skill ? shots_with_error(skill->shots, skill->interval) : "-";
    };
}

}  // namespace

Table leaderboard_table(const model::Plan& plan, const stats::Summary& summary) {
    BotTable table("Leaderboard", plan, summary);
    if (plan.is_ladder()) {
        table.add("Version", [&](const auto& rating, const auto&) {
            const std::optional<int> version = plan.bots[rating.bot].version;
            return version ? std::to_string(*version) : "-";
        });
    }
    table.add("Elo", elo_cell, "A lead of 100 means a score of 64%, and a lead of 400 one of 91%.");
    table.add("95% interval", interval_cell);
    table.add(
        "Above next",
        [](const auto& rating, const auto&) {
            return rating.lead ? chance_figure(rating.lead->chance) : "-";
        },
        "The chance that the bot is truly stronger than the one below it.");
    table.add("Games", [](const auto&, const auto& bot) { return with_commas(bot.games()); });
    table.add("Wins", count_and_share(&stats::BotSummary::wins));
    if (std::ranges::any_of(summary.bots, [](const auto& bot) { return bot.draws > 0; })) {
        table.add("Draws", count_and_share(&stats::BotSummary::draws));
    }
    table.add("Losses", count_and_share(&stats::BotSummary::losses));
    if (std::ranges::any_of(summary.bots, [](const auto& bot) { return bot.resignations > 0; })) {
        table.add("Resigned", [](const auto&, const auto& bot) { return with_commas(bot.resignations); });
    }
    if (std::ranges::any_of(summary.bots, [](const auto& bot) { return !bot.forfeits.empty(); })) {
        table.add("Forfeits", [](const auto&, const auto& bot) { return with_commas(bot.forfeit_count()); });
    }
    return table.take();
}

Table play_table(const model::Plan& plan, const games::Game& game, const stats::Summary& summary) {
    BotTable table("Play", plan, summary);
    if (!summary.skills.empty()) {
        table.add("Shooting", skill_cell(summary.skills.shooting),
                  "The shots that it needs for this field's average fleet; fewer is better.");
        table.add("Hiding", skill_cell(summary.skills.hiding),
                  "The shots that this field's average shooter needs for its fleet; more is better.");
    }
    for (std::size_t index = 0; index < game.metrics().size(); ++index) {
        const games::Metric& metric = game.metrics()[index];
        if (metric.subject == games::Subject::bot && is_figure(metric) && metric.is_shown) {
            table.add(
                metric.label,
                [&](const auto&, const auto& bot) { return metric_figure(metric, bot.measures[index].mean); },
                metric.help);
        }
    }
    table.add(
        "First move", [](const auto&, const auto& bot) { return signed_percent(bot.first_move_advantage()); },
        "Its score when it moves first, less its score when it moves second.");
    table.add("Learning", learning_cell, "Its score in the second half of a match, less that in the first.");
    return table.take();
}

Table usage_table(const model::Plan& plan, const stats::Summary& summary) {
    BotTable table("Time and memory", plan, summary);
    table.add("Mean move, ms",
              [](const auto&, const auto& bot) { return milliseconds(bot.usage.mean_ms()); });
    table.add("99% within",
              [](const auto&, const auto& bot) { return milliseconds(bot.usage.quantile_ms(0.99)); });
    table.add("Worst", [](const auto&, const auto& bot) { return milliseconds(bot.usage.worst_ms()); });
    table.add("Peak MB", [](const auto&, const auto& bot) {
        return bot.usage.peak_kb > 0 ? fmt::format("{:.1f}", bot.usage.peak_kb / 1024.0) : "-";
    });
    return table.take();
}

Table crosstable(const model::Plan& plan, const stats::Summary& summary, std::size_t most_bots) {
    if (summary.ratings.ranked.size() > most_bots) {
        return {};
    }
    std::map<std::pair<int, int>, double> scores;
    for (const stats::HeadToHead& pairing : summary.pairings) {
        scores[{pairing.a, pairing.b}] = *pairing.score.value();
        scores[{pairing.b, pairing.a}] = *pairing.score.rest().value();
    }
    int names_width = 0;
    for (const stats::Rating& rating : summary.ratings.ranked) {
        names_width += std::max(6, display_width(printable(plan.bots[rating.bot].name))) + 2;
    }
    BotTable table("Score of each row against each column", plan, summary);
    for (const stats::Rating& column : summary.ratings.ranked) {
        table.add(names_width <= 64 ? printable(plan.bots[column.bot].name) : std::to_string(column.rank),
                  [&](const auto& row, const auto&) {
                      const auto score = scores.find({row.bot, column.bot});
                      return score == scores.end() ? "-" : percent(score->second);
                  });
    }
    return table.take();
}

Table sides_table(const model::Plan& plan, const games::Game& game, const stats::Summary& summary) {
    Table table{fmt::format("Sides, with {:g}% intervals", 100 * side_confidence(plan)), "lr"};
    for (std::size_t index = 0; index < game.metrics().size(); ++index) {
        const games::Metric& metric = game.metrics()[index];
        if (metric.subject != games::Subject::side || metric.kind == games::MetricKind::map) {
            continue;
        }
        std::vector<std::string> row{metric.label + (is_figure(metric) ? "" : " at the end")};
        for (const stats::Measures& side : summary.sides) {
            const std::vector<stats::Mean>& steps = side[index].curve.steps();
            row.push_back(metric_figure(metric, steps.empty() ? side[index].mean : steps.back(),
                                        side_confidence(plan)));
        }
        table.rows.resize(std::max<std::size_t>(table.rows.size(), 1), {"", "Side 0", "Side 1"});
        table.rows.push_back(std::move(row));
    }
    return table;
}

Table forfeits_table(const model::Plan& plan, const stats::Summary& summary) {
    Table table{
        "Forfeits", "llrrl", {{"Bot", "Reason", "Games", "First id", "What went wrong in that game"}}};
    for (const stats::Rating& rating : summary.ratings.ranked) {
        for (const auto& [reason, forfeits] : summary.bots[rating.bot].forfeits) {
            table.rows.push_back({printable(plan.bots[rating.bot].name), std::string(reason_name(reason)),
                                  with_commas(forfeits.count), std::to_string(forfeits.game_id),
                                  printable(forfeits.detail, 200)});
        }
    }
    return table.rows.size() > 1 ? table : Table{};
}

Table excluded_table(const model::Plan& plan) {
    Table table{"Left out", "l", {{"Bot", "Cause"}}};
    for (const model::ExcludedBot& bot : plan.excluded) {
        table.rows.push_back({printable(bot.name), printable(bot.cause, 200)});
    }
    for (const model::Entrant& bot : plan.bots) {
        if (bot.withdrawn) {
            table.rows.push_back(
                {printable(bot.name), bot.voided ? "withdrawn, and its games are void"
                                                 : "withdrawn; its games still count for its opponents"});
        }
    }
    return table.rows.size() > 1 ? table : Table{};
}

Table opponents_table(const model::Plan& plan, const stats::Summary& summary, int bot) {
    Table table{"Opponents", "lr", {{"Against", "Games", "Wins", "Draws", "Losses", "Score"}}};
    for (const stats::HeadToHead& pairing : summary.pairings) {
        if (pairing.a == bot || pairing.b == bot) {
            const stats::HeadToHead own = pairing.seen_by(bot);
            table.rows.push_back({printable(plan.bots[own.b].name), with_commas(own.games()),
                                  with_commas(own.a_wins), with_commas(own.draws), with_commas(own.b_wins),
                                  share_with_error(*own.score.value(), own.score_interval())});
        }
    }
    return table;
}

Table versions_table(const model::Plan& plan, const stats::Summary& summary,
                     const std::vector<int>& versions) {
    Table table{"Versions", "llr", {{"Bot", "State", "Elo", "95% interval", "Games", "Wins", "Forfeits"}}};
    std::vector<stats::Rating> ratings = summary.ratings.ranked;
    std::ranges::copy(summary.ratings.unranked, std::back_inserter(ratings));
    for (const int index : versions) {
        const model::Entrant& entrant = plan.bots[index];
        const stats::BotSummary& bot = summary.bots[index];
        const auto rating = std::ranges::find(ratings, index, &stats::Rating::bot);
        const bool is_rated = rating != ratings.end();
        table.rows.push_back({printable(entrant.name_with_version()),
                              entrant.withdrawn ? "withdrawn"
                              : entrant.retired ? "replaced"
                              : entrant.absent  ? "absent"
                                                : "plays",
                              is_rated ? elo_cell(*rating, bot) : "-",
                              is_rated ? interval_cell(*rating, bot) : "-", with_commas(bot.games()),
                              count_and_share(&stats::BotSummary::wins)({}, bot),
                              with_commas(bot.forfeit_count())});
    }
    return table;
}

Table own_rows(Table table, const std::string& name) {
    if (!table.rows.empty()) {
        const auto column = std::ranges::find(table.rows[0], "Bot") - table.rows[0].begin();
        table.rows.erase(std::remove_if(table.rows.begin() + 1, table.rows.end(),
                                        [&](const auto& row) { return row[column] != printable(name); }),
                         table.rows.end());
    }
    return table;
}

double side_confidence(const model::Plan& plan) {
    return plan.settings.curve_precision ? plan.settings.curve_precision->confidence
                                         : stats::usual_confidence;
}

}  // namespace seabattle::report
