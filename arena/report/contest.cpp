#include "arena/report/contest.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "arena/report/figures.hpp"
#include "protocol/text.hpp"

namespace seabattle::report {
namespace {

std::string name_or_dash(const model::Plan& plan, int bot) {
    return bot == model::nobody ? "-" : printable(plan.bots[bot].name);
}

/// As on a chess wall chart: the result, and the opponent's rank.
std::string wall_chart_cell(const stats::Tie& tie, int bot, const std::vector<int>& rank_of) {
    if (tie.decision == stats::Decision::bye || tie.decision == stats::Decision::pending || tie.is_void) {
        return tie_remark(tie);
    }
    const char sign = tie.winner == bot ? '+' : tie.winner == model::nobody && tie.has_games() ? '=' : '-';
    const int rank = rank_of[tie.other_than(bot)];
    return sign + (tie.decision == stats::Decision::walkover ? "w"
                   : rank == 0                               ? "out"
                                                             : std::to_string(rank));
}

Table swiss_table(const Results& results) {
    const stats::Summary& summary = results.summary;
    Table table{
        "Swiss table",
        "rlr",
        {{"#", "Bot", "Points", "Buchholz", "Sonneborn-Berger"}},
        {"Rounds: + won, = level and - lost, with the opponent's rank; w is a walkover.",
         "Buchholz: The points of its opponents.",
         "Sonneborn-Berger: The points of those that it beat, and half of those that it was level with."}};
    std::vector<int> rank_of(summary.bots.size());
    for (const stats::Rating& rating : summary.ratings.ranked) {
        const stats::TableRow& row = summary.contest.swiss_table[rating.bot];
        rank_of[rating.bot] = rating.rank;
        table.rows.push_back({std::to_string(rating.rank), name_or_dash(results.plan, rating.bot),
                              points_figure(row.points), points_figure(row.buchholz),
                              points_figure(row.sonneborn_berger)});
    }
    for (std::size_t round = 0; round < summary.contest.rounds.size(); ++round) {
        for (std::vector<std::string>& row : table.rows) {
            row.emplace_back();
        }
        table.rows[0].back() = fmt::format("R{}", round + 1);
        for (const stats::Tie& tie : summary.contest.rounds[round].ties) {
            for (const int bot : tie.bots) {
                if (bot != model::nobody && rank_of[bot] > 0) {
                    table.rows[rank_of[bot]].back() = wall_chart_cell(tie, bot, rank_of);
                }
            }
        }
    }
    return table;
}

Table group_table(const model::Plan& plan, const stats::Group& group) {
    Table table{group.name, "rlr", {{"#", "Bot", "Points", "Among equals", "Score"}}};
    for (const stats::TableRow& row : group.rows) {
        table.rows.push_back({std::to_string(table.rows.size()), name_or_dash(plan, row.bot),
                              points_figure(row.points), points_figure(row.among_equals),
                              percent(row.score.value())});
    }
    return table;
}

Table round_table(const model::Plan& plan, const stats::RoundResults& round) {
    Table table{round.title, "llll", {{"Bot", "Against", "Score", ""}}};
    for (const stats::Tie& tie : round.ties) {
        const int side = tie.winner == tie.bots[1] ? 1 : 0;
        std::vector<std::string> remarks{tie.title == round.title ? "" : tie.title, tie_remark(tie)};
        std::erase(remarks, "");
        if (std::ranges::max(tie.bots) != model::nobody) {
            table.rows.push_back(
                {name_or_dash(plan, tie.bots[side]), name_or_dash(plan, tie.bots[1 - side]),
                 tie.has_games() ? tie_points(tie, side) + " to " + tie_points(tie, 1 - side) : "",
                 fmt::format("{}", fmt::join(remarks, ", "))});
        }
    }
    return table;
}

std::string swiss_headline(const Results& results, int winner) {
    const std::vector<stats::TableRow>& table = results.summary.contest.swiss_table;
    const std::vector<stats::Rating>& ranked = results.summary.ratings.ranked;
    std::string text =
        fmt::format("{} wins with {} of {}", name_or_dash(results.plan, winner),
                    points_figure(table[winner].points), counted(std::ssize(results.plan.rounds), "point"));
    if (ranked.size() > 1 && table[ranked[1].bot].points == table[winner].points) {
        text += ", on tie-breaks from " + name_or_dash(results.plan, ranked[1].bot);
    }
    const bool is_sure = !ranked[0].lead || ranked[0].lead->interval.low > 0;
    return text + (is_sure ? "." : ". Its lead over the second is within luck.");
}

std::string final_headline(const model::Plan& plan, const stats::Tie& tie, int winner) {
    if (tie.winner != winner) {
        return name_or_dash(plan, winner) + " is the champion, as the best placed of the bots that are left.";
    }
    const int side = tie.bots[0] == winner ? 0 : 1;
    const std::string remark = tie_remark(tie);
    return fmt::format(
        "{} wins the final{}{}{}.", name_or_dash(plan, winner),
        tie.bots[1 - side] == model::nobody ? "" : " against " + name_or_dash(plan, tie.bots[1 - side]),
        tie.has_games() ? fmt::format(", {} to {}", tie_points(tie, side), tie_points(tie, 1 - side)) : "",
        remark.empty() ? "" : " (" + remark + ")");
}

}  // namespace

std::optional<int> champion(const Results& results) {
    const model::Settings& settings = results.plan.settings;
    const std::vector<stats::Rating>& ranked = results.summary.ratings.ranked;
    const bool is_all_against_all = settings.system == model::System::round_robin && !settings.gauntlet &&
                                    !settings.shard && !settings.comparison;
    const bool has_one =
        results.plan.complete && (is_all_against_all || !results.summary.contest.places.empty());
    return has_one && (ranked.size() == 1 || ranked[1].rank > 1) ? std::optional(ranked[0].bot)
                                                                 : std::nullopt;
}

std::string contest_headline(const Results& results) {
    const stats::Contest& contest = results.summary.contest;
    if (contest.places.empty() || contest.rounds.empty()) {
        return "";
    }
    if (!results.plan.complete) {
        return fmt::format("Not finished yet ({}).", contest.rounds.back().title);
    }
    const std::optional<int> winner = champion(results);
    if (!winner) {
        return "There is no champion: the best placed of the bots that are left are level.";
    }
    return contest.swiss_table.empty()
               ? final_headline(results.plan, contest.rounds.back().ties.front(), *winner)
               : swiss_headline(results, *winner);
}

std::vector<Table> points_tables(const Results& results) {
    if (!results.summary.contest.swiss_table.empty()) {
        return {swiss_table(results)};
    }
    std::vector<Table> tables;
    tables.reserve(results.summary.contest.groups.size());
    for (const stats::Group& group : results.summary.contest.groups) {
        tables.push_back(group_table(results.plan, group));
    }
    return tables;
}

std::vector<Table> round_tables(const Results& results, bool of_knockout) {
    std::vector<Table> tables;
    for (const stats::RoundResults& round : results.summary.contest.rounds) {
        if (of_knockout == (round.in_bracket > 0)) {
            tables.push_back(round_table(results.plan, round));
        }
    }
    return tables;
}

std::string points_figure(double points) {
    return fmt::format("{}", points);
}

std::string tie_points(const stats::Tie& tie, int side) {
    return tie.has_games() ? points_figure(tie.results.seen_by(tie.bots[side]).score.part()) : "";
}

std::string tie_remark(const stats::Tie& tie) {
    if (tie.is_void && tie.decision != stats::Decision::bye) {
        return "void";
    }
    const std::string extra = tie.extra_games > 0 ? "after " + counted(tie.extra_games, "extra game") : "";
    switch (tie.decision) {
        case stats::Decision::pending:
            return "undecided";
        case stats::Decision::level:
            return tie.has_games() ? "level" : "both forfeited";
        case stats::Decision::seeding:
            return "on seeding, still level " + extra;
        case stats::Decision::walkover:
            return tie.winner == model::nobody ? "both had left" : "walkover";
        case stats::Decision::bye:
            return "bye";
        case stats::Decision::games:
            break;
    }
    return tie.is_within_luck() ? "within luck" + (extra.empty() ? "" : ", " + extra) : extra;
}

}  // namespace seabattle::report
