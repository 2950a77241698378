// Puts the files of web/ and a tournament's data together into one page.
#include <algorithm>

#include "arena/report/markup.hpp"
#include "arena/report/page_data.hpp"
#include "arena/report/report.hpp"
#include "arena/report/web_files.hpp"

namespace seabattle::report {

namespace {

/// With the page itself, under 4 MB.
constexpr std::size_t most_data_bytes = 3'800'000;

void fill_slot(std::string& page, std::string_view slot, std::string_view content) {
    page.replace(page.find(slot), slot.size(), content);
}

}  // namespace

std::string report_html(const Results& results, const MatchFinder& find_match) {
    std::string page(web_file("page.html"));
    fill_slot(page, "/* style */", web_file("report.css"));
    fill_slot(page, "/* script */", web_file("report.js"));
    // Last, and from the bottom up, so that no name is ever searched for a slot.
    const std::string contest = contest_html(results);
    fill_slot(page, "\"data slot\"",
              page_data(results, find_match, most_data_bytes - std::min(contest.size(), most_data_bytes)));
    fill_slot(page, "<!-- contest -->", contest);
    return page;
}

}  // namespace seabattle::report
