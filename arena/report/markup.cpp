#include "arena/report/markup.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>

#include "arena/report/escape.hpp"
#include "arena/report/presentation.hpp"
#include "arena/report/state.hpp"
#include "arena/report/web_files.hpp"

namespace seabattle::report {
namespace {

std::string scroller_html(const std::string& label, const std::string& html) {
    return fmt::format(R"(<div class="scroller" role="group" tabindex="0" aria-label="{}">{}</div>)",
                       html_text(label), html);
}

std::string cell_classes(const Column& column) {
    const std::string_view more = column.role == Role::rating    ? " rating"
                                  : column.role == Role::points  ? " points"
                                  : column.role == Role::game_id ? " game-id"
                                                                 : "";
    return fmt::format("{}{}", column.is_number() ? "number" : "words", more);
}

std::string cell_html(const Column& column, const TableCell& cell, bool is_first) {
    const std::string text = html_text(cell.shown.whole());
    if (column.role == Role::bot || (column.role == Role::opponent && is_first)) {
        return fmt::format(R"(<th scope="row"{}><bdi class="name">{}</bdi></th>)",
                           column.role == Role::opponent ? R"( class="opponent")" : "", text);
    }
    const bool is_bare = column.is_number() || text.empty();
    if (!cell.shown.margin.empty()) {
        return fmt::format(R"(<td class="{}" data-label="{}">{} <span class="margin">{}</span></td>)",
                           cell_classes(column), html_text(column.heading), html_text(cell.shown.text),
                           html_text(cell.shown.margin));
    }
    return fmt::format(
        R"(<td class="{}" data-label="{}">{}</td>)", cell_classes(column), html_text(column.heading),
        is_bare
            ? text
            : fmt::format("<bdi{}>{}</bdi>", column.role == Role::opponent ? R"( class="name")" : "", text));
}

std::string legend_html(const std::vector<Legend>& legend) {
    std::string html;
    for (const Legend& entry : legend) {
        html += fmt::format(R"(<p class="hint">{}{}</p>)",
                            entry.term.empty() ? "" : "<dfn>" + html_text(entry.term) + ":</dfn> ",
                            html_text(entry.text));
    }
    return html.empty() ? "" : "<div class=\"table-legend\">" + html + "</div>";
}

std::string group_html(const TableGroup& group, Audience audience) {
    const bool sees_all = audience == Audience::organiser;
    if (group.is_for_organiser && !sees_all) {
        return "";
    }
    const auto visible = [&](const Table& table) { return sees_all ? table : for_anyone(table); };
    if (group.tables.size() == 1 && group.tables[0].key == group.key) {
        return table_section_html(visible(group.tables[0]));
    }
    std::string html;
    for (const Table& table : group.tables) {
        html += fmt::format("<div><h3>{}</h3>{}</div>", html_text(table.title), table_html(visible(table)));
    }
    return html.empty() ? ""
                        : section_html(group.key, group.title, "<div class=\"tiles\">" + html + "</div>");
}

/// The latest first, and the others folded away.
std::string rounds_html(const std::vector<BracketRound>& rounds) {
    std::string html;
    for (std::size_t number = rounds.size(); number > 0; --number) {
        html += fmt::format(R"(<details id="round-{}"{}><summary><h3>{}</h3></summary>{}</details>)", number,
                            number == rounds.size() ? " open" : "", html_text(rounds[number - 1].title),
                            pairings_html(rounds[number - 1]));
    }
    return html.empty() ? "" : section_html("rounds", "Rounds", html);
}

}  // namespace

std::string section_html(const std::string& id, const std::string& title, const std::string& html) {
    return fmt::format("<section id=\"{}\"><h2>{}</h2>{}</section>\n", html_text(id), html_text(title), html);
}

std::string hint_html(const std::string& text) {
    return "<p class=\"hint\">" + html_text(text) + "</p>";
}

std::string table_html(const Table& table) {
    std::string html =
        fmt::format(R"(<table class="figures{}"><thead><tr>)", table.columns.size() > 4 ? " wide" : "");
    for (const Column& column : table.columns) {
        html += fmt::format(R"(<th class="{}"><bdi>{}</bdi></th>)", cell_classes(column),
                            html_text(column.heading));
    }
    html += "</tr></thead><tbody>";
    for (const Row& row : table.rows) {
        html += "<tr>";
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            html += cell_html(table.columns[column], row.cells[column], column == 0);
        }
        html += "</tr>";
    }
    return scroller_html(table.title, html + "</tbody></table>") + legend_html(table.legend);
}

std::string table_section_html(const Table& table) {
    return table.rows.empty() ? "" : section_html(table.key, table.title, table_html(table));
}

std::string contest_html(const Results& results, Audience audience) {
    std::string brackets;
    for (const Bracket& bracket : results.presentation->brackets(results)) {
        brackets += (bracket.title.empty() ? "" : "<h3>" + html_text(bracket.title) + "</h3>") +
                    scroller_html(bracket.title.empty() ? "Bracket" : bracket.title, bracket_html(bracket));
    }
    std::string html = brackets.empty() ? ""
                                        : section_html("bracket", "Bracket",
                                                       "<div class=\"brackets\">" + brackets + "</div>");
    for (const TableGroup& group : results.presentation->page_tables(results)) {
        html += group_html(group, audience);
    }
    return html + rounds_html(results.presentation->listed_rounds(results));
}

std::string state_html(const Results& results) {
    const State state = state_of(results);
    const std::string last_game = results.last_game_at
                                      ? fmt::format("<time>The last game ended on {:%F at %R} UTC.</time>",
                                                    fmt::gmtime(*results.last_game_at))
                                      : "";
    return fmt::format(R"(<div class="progress {}"><span><strong>{}{}:</strong> {}.</span>{}</div>)",
                       state_name(state), state_title(state),
                       state == State::playing ? " when this page was written" : "",
                       html_text(progress(results)), last_game);
}

std::string plain_page(const PageHeading& heading, const std::string& lead, const std::string& html) {
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>{0}</title>
<style>
{2}</style>
</head>
<body>
<header>
<div class="masthead"><strong>Sea Battle Arena</strong><time>{1}</time></div>
<h1>{0}</h1>
{3}
</header>
<main>
{4}</main>
</body>
</html>
)",
                       html_text(heading.title), html_text(heading.date), web_file("plain.css"), lead, html);
}

}  // namespace seabattle::report
