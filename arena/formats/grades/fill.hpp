// Writes the points into one column of a course site's own sheet, and leaves every other byte as it is.
#pragma once

#include "arena/formats/grades/state.hpp"
#include "arena/roster/class_list.hpp"

namespace seabattle::formats {

/// That with this heading, or else the sheet's only one for grades. Throws a BadField that lists the choices.
std::size_t column_to_fill(const roster::ClassList& list, const std::optional<std::string>& heading);

/// `identities` are those of the list's claims.
SheetToFill sheet_to_fill(const roster::ClassList& list, std::size_t column,
                          std::span<const roster::Identity> identities);

/// Whether a cell says this number, with any zeros after a point or comma.
bool is_same_mark(const std::string& text, double points);

/// The file's bytes. The cell of a student who has no points stays as it is.
std::string filled_sheet(const SheetToFill& sheet, const std::map<std::string, double>& points);

}  // namespace seabattle::formats
