// The HTML of tables, brackets and plain pages. The script of a page only adds links and charts to it.
#pragma once

#include <string>

#include "arena/report/bot_tables.hpp"
#include "arena/report/results.hpp"

namespace seabattle::report {

/// `html` is markup. Every other text here is plain, and is escaped.
std::string section_html(const std::string& id, const std::string& title, const std::string& html);
std::string hint_html(const std::string& text);

/// With its legend, and without its title.
std::string table_html(const Table& table);

/// The same under its title. Empty for a table without rows.
std::string table_section_html(const Table& table);

/// The sections for the format's own brackets, tables and rounds.
std::string contest_html(const Results& results, Audience audience);

/// For a page without a script, that may be read long after it was written.
std::string state_html(const Results& results);

struct PageHeading {
    std::string title;
    std::string date;
};

/// `lead` and `html` are the markup of the page's header and of its sections.
std::string plain_page(const PageHeading& heading, const std::string& lead, const std::string& html);

}  // namespace seabattle::report
