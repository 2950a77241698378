#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/report/bot_tables.hpp"
#include "arena/report/escape.hpp"
#include "arena/report/leaderboard_json.hpp"
#include "arena/report/presentation.hpp"
#include "arena/report/report.hpp"
#include "arena/report/sheet.hpp"
#include "protocol/json.hpp"

namespace seabattle::report {

namespace {

std::string csv_value(const Json& value) {
    if (value.is_string()) {
        return csv_text(value.get_ref<const std::string&>());
    }
    if (value.is_number_float()) {
        return fmt::format("{}", rounded(value.get<double>()));
    }
    return value.is_null() || value.is_discarded() ? "" : json_text(value);
}

}  // namespace

std::string sheet_csv(const Table& table) {
    std::vector<std::vector<std::string>> lines(table.rows.size() + 1);
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        if (std::ranges::none_of(table.rows,
                                 [&](const Row& row) { return row.cells[column].value.is_structured(); })) {
            lines[0].push_back(table.columns[column].key);
            for (std::size_t row = 0; row < table.rows.size(); ++row) {
                lines[row + 1].push_back(csv_value(table.rows[row].cells[column].value));
            }
        }
    }
    std::string text;
    for (const std::vector<std::string>& line : lines) {
        text += fmt::format("{}\n", fmt::join(line, ","));
    }
    return text;
}

std::string leaderboard_csv(const Results& results) {
    Table table = bot_fields(results);
    // One count, in place of one for each reason.
    const auto forfeits = std::ranges::find(table.columns, "forfeits", &Column::key) - table.columns.begin();
    for (auto row = table.rows.begin(); const stats::Rating& rating : results.summary.ratings.ranked) {
        (row++)->cells[forfeits].value = results.summary.bots[rating.bot].forfeit_count();
    }
    return sheet_csv(table);
}

std::string side_curve_csv(const Results& results, std::size_t metric) {
    std::string text = "step,side0_mean,side0_low,side0_high,side1_mean,side1_low,side1_high\n";
    const auto steps_of = [&](int side) -> const auto& {
        return results.summary.sides[side][metric].curve.steps();
    };
    for (std::size_t step = 0; step < std::max(steps_of(0).size(), steps_of(1).size()); ++step) {
        text += std::to_string(step);
        for (const int side : {0, 1}) {
            const std::vector<stats::Mean>& steps = steps_of(side);
            const stats::Mean mean = steps.empty() ? stats::Mean() : steps[std::min(step, steps.size() - 1)];
            const std::optional<stats::Interval> interval =
                mean.interval(results.presentation->side_confidence());
            text += "," + csv_value(or_null(mean.value()));
            text += interval ? fmt::format(",{},{}", rounded(interval->low), rounded(interval->high)) : ",,";
        }
        text += "\n";
    }
    return text;
}

}  // namespace seabattle::report
