#include <xlsxwriter.h>

#include <algorithm>
#include <system_error>

#include "arena/report/sheet.hpp"
#include "arena/support/files.hpp"
#include "arena/support/pattern.hpp"
#include "arena/support/terminal.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::report {

std::string sheet_workbook(const Table& table) {
    // Well within the 32,767 of a cell, even if each is escaped.
    constexpr std::size_t most_characters = 3'000;
    const ScratchFolder scratch;
    const fs::path file = scratch.path() / "sheet.xlsx";
    lxw_workbook* book = workbook_new(file.c_str());
    lxw_worksheet* sheet = workbook_add_worksheet(book, table.title.c_str());
    lxw_format* heading = workbook_add_format(book);
    lxw_format* text = workbook_add_format(book);
    lxw_format* share = workbook_add_format(book);
    format_set_bold(heading);
    format_set_num_format(text, "@");
    format_set_num_format(share, "0.0%");
    worksheet_freeze_panes(sheet, 1, 1);

    std::vector<int> widths(table.columns.size());
    const auto write_text = [&](lxw_row_t row, lxw_col_t column, const std::string& words,
                                lxw_format* format) {
        const std::string shown = printable(words, most_characters);
        // A spreadsheet reads _x0041_ as the letter A, unless its first _ is written that way too.
        const std::string escaped = replaced(shown, "_(?=x[0-9A-Fa-f]{4}_)", "_x005F_");
        worksheet_write_string(sheet, row, column, escaped.c_str(), format);
        widths[column] = std::max(widths[column], display_width(shown));
    };
    for (lxw_col_t column = 0; std::cmp_less(column, table.columns.size()); ++column) {
        write_text(0, column, table.columns[column].key, heading);
        for (lxw_row_t row = 1; row <= table.rows.size(); ++row) {
            const Json& value = table.rows[row - 1].cells[column].value;
            if (value.is_string()) {
                write_text(row, column, value.get<std::string>(), text);
            } else if (value.is_number()) {
                worksheet_write_number(sheet, row, column, value.get<double>(),
                                       table.columns[column].role == Role::share ? share : nullptr);
            }
        }
    }
    for (lxw_col_t column = 0; const int width : widths) {
        worksheet_set_column(sheet, column, column, std::min(width, 80) + 2, nullptr);
        ++column;
    }
    if (const lxw_error error = workbook_close(book); error != LXW_NO_ERROR) {
        throw std::system_error(std::make_error_code(std::errc::io_error),
                                std::string("cannot write a workbook: ") + lxw_strerror(error));
    }
    return read_file(file);
}

}  // namespace seabattle::report
