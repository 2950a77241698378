#include "arena/report/markup.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/report/bracket.hpp"
#include "arena/formats/rounds/tables.hpp"
#include "arena/report/escape.hpp"
#include "arena/report/web_files.hpp"

namespace seabattle::report {
namespace {

std::string scroller_html(const std::string& label, const std::string& html) {
    return fmt::format(R"(<div class="scroller" role="group" tabindex="0" aria-label="{}">{}</div>)",
                       html_text(label), html);
}

std::string row_html(const Table& table, const std::vector<std::string>& row) {
    const bool is_heading = &row == &table.rows.front();
    std::string html = "<tr>";
    for (std::size_t column = 0; column < row.size(); ++column) {
        const bool is_number = table.alignment[std::min(column, table.alignment.size() - 1)] == 'r';
        const std::string& heading = table.rows[0][column];
        const bool is_name = !is_heading && (heading == "Bot" || heading == "Against");
        html += fmt::format(R"(<{0} class="{1}" data-label="{2}"><bdi{3}>{4}</bdi></{0}>)",
                            is_heading || heading == "Bot" ? "th" : "td", is_number ? "number" : "words",
                            html_text(heading), is_name ? R"( class="name")" : "", html_text(row[column]));
    }
    return html + "</tr>\n";
}

std::string figures_html(const Table& table) {
    std::string html =
        fmt::format(R"(<table class="figures{}"><thead>{}</thead><tbody>)",
                    table.rows.front().size() > 4 ? " wide" : "", row_html(table, table.rows.front()));
    for (auto row = table.rows.begin() + 1; row != table.rows.end(); ++row) {
        html += row_html(table, *row);
    }
    html = scroller_html(table.title, html + "</tbody></table>");
    for (const std::string& line : table.legend) {
        html += hint_html(line);
    }
    return html;
}

/// Several tables side by side in one section.
std::string tiles_html(const std::string& title, const std::vector<Table>& tables) {
    std::string html;
    for (const Table& table : tables) {
        html += fmt::format("<div><h3>{}</h3>{}</div>", html_text(table.title), figures_html(table));
    }
    return tables.empty() ? "" : section_html(title, "<div class=\"tiles\">" + html + "</div>");
}

}  // namespace

std::string section_html(const std::string& title, const std::string& html) {
    std::string id;
    for (const unsigned char letter : title) {
        id += static_cast<char>(std::isalnum(letter) != 0 ? std::tolower(letter) : '-');
    }
    return fmt::format("<section id=\"{}\"><h2>{}</h2>{}</section>\n", id, html_text(title), html);
}

std::string hint_html(const std::string& text) {
    return "<p class=\"hint\">" + html_text(text) + "</p>";
}

std::string table_html(const Table& table) {
    return table.rows.size() < 2 ? "" : section_html(table.title, figures_html(table));
}

std::string contest_html(const Results& results) {
    const std::string bracket = bracket_html(results);
    const std::vector<Table> points = formats::points_tables(results);
    return (bracket.empty() ? "" : section_html("Bracket", scroller_html("Bracket", bracket))) +
           (points.size() == 1 ? table_html(points[0]) : tiles_html("Groups", points)) +
           tiles_html("Rounds", formats::round_tables(results, false));
}

std::string plain_page(const PageHeading& heading, const std::string& lead, const std::string& html) {
    std::string style;
    for (const char* file : {"contest.css", "page.css", "tables.css"}) {
        style += web_file(file);
    }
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
                       html_text(heading.title), html_text(heading.date), style, lead, html);
}

}  // namespace seabattle::report
