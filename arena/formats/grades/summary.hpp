// The grades of a whole class in a few figures, which name nobody.
#pragma once

#include "arena/formats/grades/rows.hpp"
#include "arena/report/headline.hpp"
#include "arena/report/table.hpp"

namespace seabattle::formats {

/// How many bots have each grade, the best first. `levels` has the weakest first.
report::Table grade_counts(const std::vector<GradeRow>& rows, const std::vector<std::string>& levels);

report::Headline grades_headline(const std::vector<GradeRow>& rows, const std::vector<std::string>& levels);

/// One bot's grade, in words that follow its name.
std::string grade_words(const Grade& grade);

}  // namespace seabattle::formats
