#include "arena/formats/swiss/presentation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/text.hpp"

namespace seabattle::formats {
namespace {

/// The result, and the opponent's rank.
std::string wall_chart_cell(const PairingResult& pairing, int bot, const std::vector<int>& rank_of) {
    if (pairing.decision == Decision::bye || pairing.decision == Decision::pending || pairing.is_void) {
        return pairing_remark(pairing);
    }
    const char sign = pairing.winner == bot                                    ? '+'
                      : pairing.winner == model::nobody && pairing.has_games() ? '='
                                                                               : '-';
    const int rank = rank_of[pairing.other_than(bot)];
    return sign + (pairing.decision == Decision::walkover ? "w" : rank == 0 ? "out" : std::to_string(rank));
}

}  // namespace

std::string SwissPresentation::progress(const report::Results& results, const std::string& played,
                                        const std::string& scheduled) const {
    return fmt::format("round {} of {}, {} of the {} scheduled so far",
                       std::max<std::size_t>(results.plan.rounds.size(), 1), round_count_, played, scheduled);
}

std::vector<report::Table> SwissPresentation::tables(const report::Results& results) const {
    using report::Audience;
    using report::Role;
    report::BotTable builder("swiss-table", "Swiss table", results);
    const auto figure = [&](double PointsRow::*field) {
        return [this, field](const stats::Rating& rating, const auto&) {
            return points_figure(points_[rating.bot].*field);
        };
    };
    builder.add({"points", "Points", Role::points, Audience::anyone}, figure(&PointsRow::points));
    builder.add({"buchholz", "Buchholz", Role::number, Audience::anyone}, figure(&PointsRow::buchholz),
                "The points of its opponents.");
    builder.add({"sonneborn_berger", "Sonneborn-Berger", Role::number, Audience::anyone},
                figure(&PointsRow::sonneborn_berger),
                "The points of those that it beat, and half of those that it was level with.");
    std::vector<int> rank_of(points_.size());
    for (const stats::Rating& rating : results.summary.ratings.ranked) {
        rank_of[rating.bot] = rating.rank;
    }
    for (int number = 1; const RoundResults& round : rounds()) {
        std::vector<std::string> cells(points_.size());
        for (const PairingResult& pairing : round.pairings) {
            for (const int bot : pairing.bots) {
                if (bot != model::nobody) {
                    cells[bot] = wall_chart_cell(pairing, bot, rank_of);
                }
            }
        }
        builder.add(
            {fmt::format("round{}", number), fmt::format("R{}", number), Role::number, Audience::anyone},
            [&](const stats::Rating& rating, const auto&) { return cells[rating.bot]; });
        ++number;
    }
    report::Table table = builder.take();
    table.legend.insert(
        table.legend.begin(),
        report::Legend{"Rounds", "+ won, = level and - lost, with the opponent's rank; w is a walkover."});
    return {table};
}

std::vector<report::TableGroup> SwissPresentation::page_tables(const report::Results& results) const {
    return {{"swiss-table", "", tables(results)}};
}

std::vector<report::BracketRound> SwissPresentation::listed_rounds(const report::Results& results) const {
    std::vector<report::BracketRound> listed;
    std::ranges::transform(rounds(), std::back_inserter(listed),
                           [&](const RoundResults& round) { return listed_round(results.plan, round); });
    return listed;
}

std::vector<report::Table> SwissPresentation::short_tables(const report::Results& results) const {
    report::BotTable table("standings", "Standings, in points", results);
    table.add(
        {"points", "Points", report::Role::points, report::Audience::anyone},
        [&](const stats::Rating& rating, const auto&) { return points_figure(points_[rating.bot].points); });
    return {table.take()};
}

void SwissPresentation::add_bot_fields(report::BotTable& table) const {
    const auto add = [&](const char* key, double PointsRow::*field) {
        table.add_field(key, report::Audience::anyone,
                        [&](const stats::Rating& rating, const auto&) { return points_[rating.bot].*field; });
    };
    add("points", &PointsRow::points);
    add("buchholz", &PointsRow::buchholz);
    add("sonneborn_berger", &PointsRow::sonneborn_berger);
}

std::string SwissPresentation::course_so_far(const report::Results& results) const {
    const std::vector<stats::Rating>& ranked = results.summary.ratings.ranked;
    const double most = ranked.empty() ? 0 : points_[ranked[0].bot].points;
    if (most == 0) {
        return RoundsPresentation::course_so_far(results);
    }
    const std::int64_t leaders = std::ranges::count(
        ranked, most, [&](const stats::Rating& rating) { return points_[rating.bot].points; });
    return fmt::format("{} with {} point{}",
                       leaders == 1 ? name_or_dash(results.plan, ranked[0].bot) + " leads"
                                    : counted(leaders, "bot") + " lead",
                       points_figure(most), most == 1 ? "" : "s");
}

report::Headline SwissPresentation::victory(const report::Results& results, int champion) const {
    const std::vector<stats::Rating>& ranked = results.summary.ratings.ranked;
    std::string text = fmt::format(" with {} of {}", points_figure(points_[champion].points),
                                   counted(std::ssize(results.plan.rounds), "point"));
    if (ranked.size() > 1 && points_[ranked[1].bot].points == points_[champion].points) {
        text += ", on tie-breaks from " + name_or_dash(results.plan, ranked[1].bot);
    }
    const bool is_sure = !ranked[0].lead || ranked[0].lead->interval.low > 0;
    return {"wins", text + (is_sure ? "." : ". Its lead over the second is within luck.")};
}

}  // namespace seabattle::formats
