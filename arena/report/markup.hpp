// HTML that needs no script: the pages for publishing, and the contest's part of report.html.
#pragma once

#include <string>

#include "arena/report/results.hpp"
#include "arena/report/tables.hpp"

namespace seabattle::report {

/// `html` is markup. Every other text here is plain, and is escaped.
std::string section_html(const std::string& title, const std::string& html);
std::string hint_html(const std::string& text);

/// A section. Empty for a table without rows.
std::string table_html(const Table& table);

/// The sections for the bracket, the tables of points and the rounds, where there are any.
std::string contest_html(const Results& results);

struct PageHeading {
    std::string title;
    std::string date;
};

/// `lead` and `html` are the markup of the page's header and of its sections.
std::string plain_page(const PageHeading& heading, const std::string& lead, const std::string& html);

}  // namespace seabattle::report
