// The gradebook: one row for each bot that was graded or rejected, by name.
#pragma once

#include <string>

#include "arena/report/results.hpp"
#include "arena/report/tables.hpp"
#include "arena/support/files.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle::formats {

Json grades_json(const report::Results& results);
report::Table grades_table(const report::Results& results);
/// A line on how many grades are undecided and what helps; nothing if none is.
std::string open_grades_text(const report::Results& results, const fs::path& folder);

/// The bytes of grades.csv and of grades.xlsx.
std::string grades_csv(const report::Results& results);
std::string grades_workbook(const report::Results& results);

}  // namespace seabattle::formats
