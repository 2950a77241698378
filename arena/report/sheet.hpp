// Rows for a spreadsheet. They are given as a list of JSON objects, all with the same fields. Those
// that are not one value are left out of a CSV file.
#pragma once

#include <string>

#include "protocol/json_fwd.hpp"

namespace seabattle::report {

std::string sheet_csv(const Json& rows);

/// The bytes of an .xlsx file, which has no separator or code page for a locale to misread. Text stays text,
/// even if it looks like a number or a formula. A number with a fraction is shown as a percentage.
std::string sheet_workbook(const Json& rows, const std::string& title);

}  // namespace seabattle::report
