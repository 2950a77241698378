#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/report/escape.hpp"
#include "arena/report/leaderboard_json.hpp"
#include "arena/report/report.hpp"
#include "arena/report/sheet.hpp"
#include "arena/report/tables.hpp"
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
    return value.is_null() ? "" : json_text(value);
}

}  // namespace

std::string sheet_csv(const Json& rows) {
    std::string text;
    for (const Json& row : rows) {
        std::vector<std::string> heading;
        std::vector<std::string> cells;
        for (const auto& field : row.items()) {
            if (!field.value().is_structured()) {
                heading.push_back(field.key());
                cells.push_back(csv_value(field.value()));
            }
        }
        if (text.empty()) {
            text = fmt::format("{}\n", fmt::join(heading, ","));
        }
        text += fmt::format("{}\n", fmt::join(cells, ","));
    }
    return text;
}

std::string leaderboard_csv(const Results& results) {
    Json rows = Json::array();
    for (const stats::Rating& rating : results.summary.ratings.ranked) {
        rows.emplace_back(bot_entry(results, rating))["forfeits"] =
            results.summary.bots[rating.bot].forfeit_count();
    }
    return sheet_csv(rows);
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
            const std::optional<stats::Interval> interval = mean.interval(side_confidence(results.plan));
            text += "," + csv_value(or_null(mean.value()));
            text += interval ? fmt::format(",{},{}", rounded(interval->low), rounded(interval->high)) : ",,";
        }
        text += "\n";
    }
    return text;
}

}  // namespace seabattle::report
