#include "arena/roster/sheet.hpp"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>

#include "arena/support/pattern.hpp"
#include "protocol/text.hpp"

namespace seabattle::roster {
namespace {

constexpr std::size_t most_sheet_bytes = 16 << 20;
constexpr std::size_t most_sheet_rows = 20'000;

/// libcsv does not say where a cell lies, so it is given one byte at a time.
struct RowCollector {
    Sheet& sheet;
    std::size_t at = 0;
    std::size_t from = 0;
    int line = 1;
    SheetRow row;

    static void end_cell(void* bytes, std::size_t size, void* collector) {
        RowCollector& self = *static_cast<RowCollector*>(collector);
        std::string text = size == 0 ? "" : std::string(static_cast<const char*>(bytes), size);
        const bool is_ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
        text = is_ascii ? std::string(trimmed(text))
                        : composed(replaced(replaced(text, R"([\u200B\uFEFF])", ""),
                                            R"(\A[\s\p{Z}]+|[\s\p{Z}]+\z)", ""));
        self.row.cells.push_back({text, self.from, self.at});
        self.row.line = self.row.line == 0 ? self.line : self.row.line;
        self.from = self.at + 1;
    }

    static void end_row(int /*ending*/, void* collector) {
        RowCollector& self = *static_cast<RowCollector*>(collector);
        SheetRow row = std::exchange(self.row, {});
        if (std::ranges::any_of(row.cells, [](const SheetCell& cell) { return !cell.text.empty(); })) {
            self.sheet.rows.push_back(std::move(row));
        }
        self.from = self.at + 1;
    }
};

void read_rows(Sheet& sheet) {
    const std::string& text = sheet.file.text;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
    csv_set_delim(&parser, sheet.separator);
    RowCollector collector{sheet};
    for (; collector.at < text.size() && sheet.rows.size() <= most_sheet_rows; ++collector.at) {
        csv_parse(&parser, &text[collector.at], 1, RowCollector::end_cell, RowCollector::end_row, &collector);
        collector.line +=
            text[collector.at] == '\n' || (text[collector.at] == '\r' && text[collector.at + 1] != '\n') ? 1
                                                                                                         : 0;
    }
    csv_fini(&parser, RowCollector::end_cell, RowCollector::end_row, &collector);
    if (sheet.rows.size() > most_sheet_rows) {
        throw InputError(fmt::format("{} is too long: a class list may have {} rows", sheet.source,
                                     with_commas(most_sheet_rows)));
    }
}

DecodedFile text_of_sheet(const fs::path& path, const std::string& source, const std::string& charset) {
    const std::string bytes = read_file(path, most_sheet_bytes);
    if (bytes.starts_with("PK\3\4")) {
        return {workbook_as_csv(path), "UTF-8", true};
    }
    if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
        throw InputError(source +
                         " is an old .xls workbook, or has a password; save it as .xlsx, or as CSV UTF-8");
    }
    try {
        return decode_file(bytes, source, charset);
    } catch (const NotText& error) {
        throw InputError(
            fmt::format("{} (Excel calls that CSV UTF-8), or give its code page with --charset, such as "
                        "windows-1252, windows-1251 or cp932",
                        error.what()));
    }
}

}  // namespace

void Sheet::refuse(const SheetRow& row, const std::string& problem) const {
    throw InputError(fmt::format("{}: line {}: {}", source, row.line, problem));
}

std::vector<Sheet> read_sheet(const fs::path& path, const std::string& charset) {
    const std::string source = printable(path.string());
    const DecodedFile file = text_of_sheet(path, source, charset);
    std::vector<Sheet> readings;
    for (const char separator : {'\t', ';', '|', ','}) {
        if (separator == ',' || file.text.find(separator) != std::string::npos) {
            read_rows(readings.emplace_back(Sheet{source, file, separator}));
        }
    }
    return readings;
}

}  // namespace seabattle::roster
