// A table whose columns say what they hold and who may see it. The terminal, Markdown, sheets, JSON and the
// page are all drawn from one.
#pragma once

#include <string>
#include <vector>

#include "arena/report/figures.hpp"
#include "arena/support/terminal.hpp"
#include "protocol/json.hpp"

namespace seabattle::report {

/// What a column holds. The first three are words, and the rest numbers.
enum class Role { text, bot, opponent, number, rank, rating, points, share, game_id };

/// Who may see a column, where anything is private. An entrant sees it only in their own rows.
enum class Audience { anyone, entrant, organiser };

struct Column {
    std::string key;      ///< Its name for programs: in JSON, in a sheet, and in the page's script.
    std::string heading;  ///< For people.
    Role role = Role::number;
    Audience audience = Audience::entrant;
    games::Better better = games::Better::neither;

    bool is_number() const { return role >= Role::number; }
};

struct TableCell {
    TableCell() = default;
    TableCell(std::string text) : shown{std::move(text)} {}
    TableCell(const char* text) : shown{text} {}
    TableCell(Figure figure) : shown(std::move(figure)) {}

    /// A cell of a table that only programs read.
    static TableCell of(Json value) {
        TableCell cell;
        cell.value = std::move(value);
        return cell;
    }

    Figure shown;                           ///< Printable, and with no markup.
    Json value = Json::value_t::discarded;  ///< As it is at first, the row has no such field.
};

struct Row {
    std::string owner;  ///< The name of the bot that it is about, if any.
    std::vector<TableCell> cells;
};

/// A line under a table.
struct Legend {
    std::string term;  ///< May be empty.
    std::string text;

    std::string line() const { return term.empty() ? text : term + ": " + text; }
};

struct Table {
    std::string key;  ///< Its section's id on a page.
    std::string title;
    std::vector<Column> columns;
    std::vector<Row> rows;  ///< With none, it is not shown.
    std::vector<Legend> legend;
};

/// What a visitor may see of it, and what one bot's entrant may see of that bot.
Table for_anyone(Table table);
Table for_entrant(Table table, const std::string& bot);

/// Without its title and legend.
std::string table_text(const Table& table, Style style);

/// Each under its title, after a blank line.
std::string tables_text(const std::vector<Table>& tables, Style style);

std::string table_markdown(const Table& table);

/// An object for each row, with its values by their keys.
Json table_json(const Table& table);

}  // namespace seabattle::report
