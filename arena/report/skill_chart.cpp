#include "arena/report/skill_chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace seabattle::report {
namespace {

constexpr int chart_rows = 7;
constexpr int chart_columns = 64;

/// One character marks each.
constexpr int most_marks = 9;

struct Mark {
    double shooting = 0;
    double hiding = 0;
    int rank = 0;
};

/// Wide enough that mere noise does not fill the chart.
stats::Interval axis_of(const std::vector<Mark>& marks, double Mark::*value) {
    const auto [low, high] = std::ranges::minmax(marks, {}, value);
    const double margin = std::max(0.0, 6 - (high.*value - low.*value)) / 2;
    return {std::floor(low.*value - margin), std::ceil(high.*value + margin)};
}

int step_from_top(double value, const stats::Interval& axis, int steps) {
    return static_cast<int>(std::lround((axis.high - value) / (axis.high - axis.low) * (steps - 1)));
}

}  // namespace

std::string skill_chart(const Results& results) {
    const stats::Skills& skills = results.summary.skills;
    std::vector<Mark> marks;
    for (const stats::Rating& rating : results.summary.ratings.ranked) {
        if (rating.rank <= most_marks && skills.shooting[rating.bot] && skills.hiding[rating.bot]) {
            marks.push_back(
                {skills.shooting[rating.bot]->shots, skills.hiding[rating.bot]->shots, rating.rank});
        }
    }
    if (marks.size() < 2 || !skills.share_a_field) {
        return "";
    }
    const stats::Interval across = axis_of(marks, &Mark::shooting);
    const stats::Interval up = axis_of(marks, &Mark::hiding);
    std::vector<std::string> rows(chart_rows, std::string(chart_columns, ' '));
    for (const Mark& mark : marks) {
        std::string& row = rows[step_from_top(mark.hiding, up, chart_rows)];
        // Where two fall together, the lower in rank gives way to the left.
        const std::size_t free = row.rfind(' ', step_from_top(mark.shooting, across, chart_columns));
        row.replace(free == std::string::npos ? 0 : free, free == std::string::npos ? 0 : 1,
                    std::to_string(mark.rank));
    }
    std::string text;
    for (int row = 0; row < chart_rows; ++row) {
        const std::string label = row == 0                ? fmt::format("{:g}", up.high)
                                  : row == chart_rows / 2 ? "hiding"
                                  : row == chart_rows - 1 ? fmt::format("{:g}", up.low)
                                                          : "";
        text += fmt::format("{:>6} |{}\n", label, rows[row].substr(0, rows[row].find_last_not_of(' ') + 1));
    }
    text += fmt::format("{:8}{:<3g}{:-^{}}{:>3g}\n", "", across.high, " shooting ", chart_columns - 6,
                        across.low);
    if (results.summary.ratings.ranked.back().rank > most_marks) {
        text += fmt::format("{:8}Only the first {} places are drawn.\n", "", most_marks);
    }
    return text;
}

}  // namespace seabattle::report
