#include "arena/formats/rounds/tables.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "arena/report/figures.hpp"
#include "protocol/text.hpp"

namespace seabattle::formats {
namespace {

std::string name_or_dash(const model::Plan& plan, int bot) {
    return bot == model::nobody ? "-" : printable(plan.bots[bot].name);
}

/// As on a chess wall chart: the result, and the opponent's rank.
std::string wall_chart_cell(const PairingResult& pairing, int bot, const std::vector<int>& rank_of) {
    if (pairing.decision == Decision::bye || pairing.decision == Decision::pending || pairing.is_void) {
        return pairing_remark(pairing);
    }
    const char sign = pairing.winner == bot ? '+' : pairing.winner == model::nobody && pairing.has_games() ? '=' : '-';
    const int rank = rank_of[pairing.other_than(bot)];
    return sign + (pairing.decision == Decision::walkover ? "w"
                   : rank == 0                               ? "out"
                                                             : std::to_string(rank));
}

report::Table swiss_table(const report::Results& results) {
    const stats::Summary& summary = results.summary;
    report::Table table{
        "Swiss table",
        "rlr",
        {{"#", "Bot", "Points", "Buchholz", "Sonneborn-Berger"}},
        {"Rounds: + won, = level and - lost, with the opponent's rank; w is a walkover.",
         "Buchholz: The points of its opponents.",
         "Sonneborn-Berger: The points of those that it beat, and half of those that it was level with."}};
    std::vector<int> rank_of(summary.bots.size());
    for (const stats::Rating& rating : summary.ratings.ranked) {
        const PointsRow& row = summary.contest.swiss_table[rating.bot];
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
        for (const PairingResult& pairing : summary.contest.rounds[round].pairings) {
            for (const int bot : pairing.bots) {
                if (bot != model::nobody && rank_of[bot] > 0) {
                    table.rows[rank_of[bot]].back() = wall_chart_cell(pairing, bot, rank_of);
                }
            }
        }
    }
    return table;
}

report::Table group_table(const model::Plan& plan, const Group& group) {
    report::Table table{group.name, "rlr", {{"#", "Bot", "Points", "Among equals", "Score"}}};
    for (const PointsRow& row : group.rows) {
        table.rows.push_back({std::to_string(table.rows.size()), name_or_dash(plan, row.bot),
                              points_figure(row.points), points_figure(row.among_equals),
                              report::percent(row.score.value())});
    }
    return table;
}

report::Table round_table(const model::Plan& plan, const RoundResults& round) {
    report::Table table{round.title, "llll", {{"Bot", "Against", "Score", ""}}};
    for (const PairingResult& pairing : round.pairings) {
        const int side = pairing.winner == pairing.bots[1] ? 1 : 0;
        std::vector<std::string> remarks{pairing.title == round.title ? "" : pairing.title, pairing_remark(pairing)};
        std::erase(remarks, "");
        if (std::ranges::max(pairing.bots) != model::nobody) {
            table.rows.push_back(
                {name_or_dash(plan, pairing.bots[side]), name_or_dash(plan, pairing.bots[1 - side]),
                 pairing.has_games() ? points_scored(pairing, side) + " to " + points_scored(pairing, 1 - side) : "",
                 fmt::format("{}", fmt::join(remarks, ", "))});
        }
    }
    return table;
}

std::string swiss_headline(const report::Results& results, int winner) {
    const std::vector<PointsRow>& table = results.summary.contest.swiss_table;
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

std::string final_headline(const model::Plan& plan, const PairingResult& pairing, int winner) {
    if (pairing.winner != winner) {
        return name_or_dash(plan, winner) + " is the champion, as the best placed of the bots that are left.";
    }
    const int side = pairing.bots[0] == winner ? 0 : 1;
    const std::string remark = pairing_remark(pairing);
    return fmt::format(
        "{} wins the final{}{}{}.", name_or_dash(plan, winner),
        pairing.bots[1 - side] == model::nobody ? "" : " against " + name_or_dash(plan, pairing.bots[1 - side]),
        pairing.has_games() ? fmt::format(", {} to {}", points_scored(pairing, side), points_scored(pairing, 1 - side)) : "",
        remark.empty() ? "" : " (" + remark + ")");
}

}  // namespace

std::optional<int> champion(const report::Results& results) {
    const model::Settings& settings = results.plan.settings;
    const std::vector<stats::Rating>& ranked = results.summary.ratings.ranked;
    const bool is_all_against_all = settings.system == model::System::round_robin && !settings.gauntlet &&
                                    !settings.shard && !settings.comparison;
    const bool has_one =
        results.plan.complete && (is_all_against_all || !results.summary.contest.places.empty());
    return has_one && (ranked.size() == 1 || ranked[1].rank > 1) ? std::optional(ranked[0].bot)
                                                                 : std::nullopt;
}

std::string contest_headline(const report::Results& results) {
    const Contest& contest = results.summary.contest;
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
               ? final_headline(results.plan, contest.rounds.back().pairings.front(), *winner)
               : swiss_headline(results, *winner);
}

std::vector<report::Table> points_tables(const report::Results& results) {
    if (!results.summary.contest.swiss_table.empty()) {
        return {swiss_table(results)};
    }
    std::vector<report::Table> tables;
    tables.reserve(results.summary.contest.groups.size());
    for (const Group& group : results.summary.contest.groups) {
        tables.push_back(group_table(results.plan, group));
    }
    return tables;
}

std::vector<report::Table> round_tables(const report::Results& results, bool of_knockout) {
    std::vector<report::Table> tables;
    for (const RoundResults& round : results.summary.contest.rounds) {
        if (of_knockout == (round.in_bracket > 0)) {
            tables.push_back(round_table(results.plan, round));
        }
    }
    return tables;
}

std::string points_figure(double points) {
    return fmt::format("{}", points);
}

std::string points_scored(const PairingResult& pairing, int side) {
    return pairing.has_games() ? points_figure(pairing.results.seen_by(pairing.bots[side]).score.part()) : "";
}

std::string pairing_remark(const PairingResult& pairing) {
    if (pairing.is_void && pairing.decision != Decision::bye) {
        return "void";
    }
    const std::string extra = pairing.extra_games > 0 ? "after " + counted(pairing.extra_games, "extra game") : "";
    switch (pairing.decision) {
        case Decision::pending:
            return "undecided";
        case Decision::draw:
            return pairing.has_games() ? "level" : "both forfeited";
        case Decision::seeding:
            return "on seeding, still level " + extra;
        case Decision::walkover:
            return pairing.winner == model::nobody ? "both had left" : "walkover";
        case Decision::bye:
            return "bye";
        case Decision::games:
            break;
    }
    return pairing.is_within_luck() ? "within luck" + (extra.empty() ? "" : ", " + extra) : extra;
}

}  // namespace seabattle::formats
