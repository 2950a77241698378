#include "arena/report/table.hpp"

#include <fmt/format.h>

#include "arena/report/escape.hpp"

namespace seabattle::report {
namespace {

Table with_columns_for(Audience audience, Table table) {
    for (auto column = std::ssize(table.columns); column-- > 0;) {
        if (table.columns[column].audience > audience) {
            std::erase_if(table.legend,
                          [&](const Legend& line) { return line.term == table.columns[column].heading; });
            table.columns.erase(table.columns.begin() + column);
            for (Row& row : table.rows) {
                row.cells.erase(row.cells.begin() + column);
            }
        }
    }
    return table;
}

/// The headings first.
std::vector<std::vector<std::string>> lines_of(const Table& table) {
    std::vector<std::vector<std::string>> lines(1);
    for (const Column& column : table.columns) {
        lines[0].push_back(column.heading);
    }
    for (const Row& row : table.rows) {
        lines.emplace_back();
        for (const TableCell& cell : row.cells) {
            lines.back().push_back(cell.shown.whole());
        }
    }
    return lines;
}

}  // namespace

Table for_anyone(Table table) {
    return with_columns_for(Audience::anyone, std::move(table));
}

Table for_entrant(Table table, const std::string& bot) {
    std::erase_if(table.rows, [&](const Row& row) { return row.owner != bot; });
    return with_columns_for(Audience::entrant, std::move(table));
}

std::string table_text(const Table& table, Style style) {
    std::string alignment;
    for (const Column& column : table.columns) {
        alignment += column.is_number() ? 'r' : 'l';
    }
    return format_table(lines_of(table), alignment, style);
}

std::string tables_text(const std::vector<Table>& tables, Style style) {
    std::string text;
    for (const Table& table : tables) {
        if (!table.rows.empty()) {
            text += fmt::format("\n{}\n{}", style.paint(Tint::cyan, table.title), table_text(table, style));
        }
    }
    return text;
}

std::string table_markdown(const Table& table) {
    if (table.rows.empty()) {
        return "";
    }
    std::string text = fmt::format("\n## {}\n\n", table.title);
    const std::vector<std::vector<std::string>> lines = lines_of(table);
    for (const std::vector<std::string>& line : lines) {
        for (const std::string& cell : line) {
            text += fmt::format("| {} ", markdown_text(cell));
        }
        text += "|\n";
        if (&line == &lines.front()) {
            for (const Column& column : table.columns) {
                text += column.is_number() ? "|--:" : "|:--";
            }
            text += "|\n";
        }
    }
    text += table.legend.empty() ? "" : "\n";
    for (const Legend& entry : table.legend) {
        text += fmt::format("- {}\n", markdown_text(entry.line()));
    }
    return text;
}

Json table_json(const Table& table) {
    Json list = Json::array();
    for (const Row& row : table.rows) {
        Json& object = list.emplace_back(Json::object());
        // An object that grows copies all that it holds.
        object.get_ref<Json::object_t&>().reserve(row.cells.size());
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (const Json& value = row.cells[column].value; !value.is_discarded()) {
                object[table.columns[column].key] = value;
            }
        }
    }
    return list;
}

}  // namespace seabattle::report
