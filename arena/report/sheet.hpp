// A table's values for a spreadsheet, under their keys.
#pragma once

#include <string>

#include "arena/report/table.hpp"

namespace seabattle::report {

/// Columns that hold lists or objects are left out.
std::string sheet_csv(const Table& table);

/// The bytes of an .xlsx file, which has no separator or code page for a locale to misread. Text stays text,
/// even if it looks like a number or a formula.
std::string sheet_workbook(const Table& table);

}  // namespace seabattle::report
