#include "arena/formats/grades/summary.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "protocol/text.hpp"

namespace seabattle::formats {
namespace {

struct GradeCount {
    std::string of_one;  ///< Such as `beats easy`.
    std::string of_several;
    std::int64_t bots = 0;
};

std::vector<GradeCount> count_grades(const std::vector<GradeRow>& rows,
                                     const std::vector<std::string>& levels) {
    const auto with_grade = [&](const std::optional<std::string>& level) {
        return std::ranges::count_if(rows, [&](const GradeRow& row) {
            return !row.rejected && row.grade.beats == level && (level || !row.is_open());
        });
    };
    std::vector<GradeCount> counts;
    for (const std::string& level : levels) {
        counts.insert(counts.begin(),
                      {"beats " + printable(level), "beat " + printable(level), with_grade(level)});
    }
    counts.push_back({"beats no level", "beat no level", with_grade(std::nullopt)});
    counts.push_back({"is undecided", "are undecided", std::ranges::count_if(rows, [](const GradeRow& row) {
                          return row.is_open() && !row.grade.beats;
                      })});
    counts.push_back({"is left out", "are left out", std::ranges::count_if(rows, [](const GradeRow& row) {
                          return row.rejected.has_value();
                      })});
    return counts;
}

}  // namespace

report::Table grade_counts(const std::vector<GradeRow>& rows, const std::vector<std::string>& levels) {
    using report::Audience;
    using report::Role;
    report::Table table{
        "grade-counts",
        "Bots by grade",
        {{"grade", "Grade", Role::text, Audience::anyone}, {"bots", "Bots", Role::number, Audience::anyone}},
        {},
        {{"", "Each bot is counted under the highest level that it is known to beat."}}};
    for (const GradeCount& count : count_grades(rows, levels)) {
        if (count.bots > 0 || table.rows.size() <= levels.size()) {
            table.rows.push_back({"", {count.of_one, with_commas(count.bots)}});
        }
    }
    return table;
}

report::Headline grades_headline(const std::vector<GradeRow>& rows, const std::vector<std::string>& levels) {
    std::vector<std::string> parts;
    for (const GradeCount& count : count_grades(rows, levels)) {
        if (count.bots > 0) {
            parts.push_back(fmt::format("{} {}", with_commas(count.bots),
                                        count.bots == 1 ? count.of_one : count.of_several));
        }
    }
    return {"Grades of " + counted(std::ssize(rows), "bot"),
            parts.empty() ? "." : fmt::format(": {}.", fmt::join(parts, ", "))};
}

std::string grade_words(const Grade& grade) {
    if (!grade.beats) {
        return grade.is_final() ? "beats no level" : "has no grade yet";
    }
    return "beats " + printable(*grade.beats) + (grade.is_final() ? "" : " at least");
}

}  // namespace seabattle::formats
