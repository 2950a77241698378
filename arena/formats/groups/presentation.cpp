#include "arena/formats/groups/presentation.hpp"

#include <algorithm>
#include <map>

namespace seabattle::formats {

std::vector<report::Table> GroupsPresentation::group_tables(const model::Plan& plan) const {
    using report::Audience;
    using report::Role;
    std::vector<report::Table> tables;
    for (const Group& group : groups_) {
        report::Table table{"groups",
                            group.name,
                            {{"group_rank", "#", Role::rank, Audience::anyone},
                             report::bot_column,
                             {"points", "Points", Role::points, Audience::anyone},
                             {"among_equals", "Among equals", Role::number, Audience::anyone},
                             {"score", "Score", Role::share, Audience::anyone}}};
        for (const PointsRow& row : group.rows) {
            table.rows.push_back({plan.bots[row.bot].name,
                                  {std::to_string(table.rows.size() + 1), name_or_dash(plan, row.bot),
                                   points_figure(row.points), points_figure(row.among_equals),
                                   report::percent(row.score.value())}});
        }
        tables.push_back(std::move(table));
    }
    return tables;
}

std::vector<report::Table> GroupsPresentation::tables(const report::Results& results) const {
    std::vector<report::Table> all = group_tables(results.plan);
    std::ranges::move(KnockoutPresentation::tables(results), std::back_inserter(all));
    return all;
}

std::vector<report::TableGroup> GroupsPresentation::page_tables(const report::Results& results) const {
    return {{"groups", "Groups", group_tables(results.plan)}};
}

std::vector<report::BracketRound> GroupsPresentation::listed_rounds(const report::Results& results) const {
    return rounds().empty() ? std::vector<report::BracketRound>()
                            : std::vector{listed_round(results.plan, rounds().front())};
}

std::vector<report::Table> GroupsPresentation::short_tables(const report::Results& results) const {
    if (rounds().size() > 1) {
        return KnockoutPresentation::short_tables(results);
    }
    constexpr std::size_t up_to_points = 3;
    std::vector<report::Table> tables = group_tables(results.plan);
    for (report::Table& table : tables) {
        table.title += ", in points";
        table.columns.resize(up_to_points);
        for (report::Row& row : table.rows) {
            row.cells.resize(up_to_points);
        }
    }
    return tables;
}

void GroupsPresentation::add_bot_fields(report::BotTable& table) const {
    std::map<int, Json> fields;  // A bot that was withdrawn has none.
    for (const Group& group : groups_) {
        for (int rank = 0; const PointsRow& row : group.rows) {
            fields[row.bot] = {{"group", group.name}, {"group_rank", ++rank}, {"points", row.points}};
        }
    }
    for (const char* key : {"group", "group_rank", "points"}) {
        table.add_field(key, report::Audience::anyone, [&](const stats::Rating& rating, const auto&) {
            return fields.contains(rating.bot) ? fields.at(rating.bot).at(key) : report::TableCell().value;
        });
    }
}

}  // namespace seabattle::formats
