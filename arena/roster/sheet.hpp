// A sheet as a site or a spreadsheet saves it: CSV with any usual separator, or a workbook's first sheet.
#pragma once

#include <string>
#include <vector>

#include "arena/support/files.hpp"
#include "arena/support/unicode.hpp"

namespace seabattle::roster {

struct SheetCell {
    std::string text;      ///< Without the spaces around it.
    std::size_t from = 0;  ///< Where it lies in the file's text, with its quotes.
    std::size_t to = 0;
};

struct SheetRow {
    int line = 0;
    std::vector<SheetCell> cells;

    /// Empty for no column, or one past its end.
    std::string at(std::optional<std::size_t> column) const {
        return column && *column < cells.size() ? cells[*column].text : "";
    }
};

struct Sheet {
    std::string source;  ///< Its printable name.
    DecodedFile file;    ///< That of a workbook is its cells as CSV.
    char separator = ',';
    std::vector<SheetRow> rows;  ///< Without the empty ones.

    /// Throws an InputError that names the row's line.
    [[noreturn]] void refuse(const SheetRow& row, const std::string& problem) const;
};

/// Its text, read with each separator that it may have. `charset` is for a file that is not in Unicode.
/// Throws InputError.
std::vector<Sheet> read_sheet(const fs::path& path, const std::string& charset);

/// The first sheet of an .xlsx file. Throws InputError.
std::string workbook_as_csv(const fs::path& path);

}  // namespace seabattle::roster
