#include "arena/report/escape.hpp"
#include "arena/report/findings.hpp"
#include "arena/report/presentation.hpp"
#include "arena/report/publishing.hpp"

namespace seabattle::report {
namespace {

std::string ranking_html(const Results& results) {
    constexpr std::size_t most_bots_across = 12;
    Table leaderboard = for_anyone(leaderboard_table(results));
    for (const std::string& caveat : caveats(results.plan, results.summary)) {
        leaderboard.legend.push_back({"", caveat});
    }
    return table_section_html(leaderboard) +
           (results.summary.has_places
                ? ""
                : table_section_html(for_anyone(crosstable(results, most_bots_across))));
}

}  // namespace

std::string public_page(const Results& results, const PageHeading& heading) {
    const std::string lead =
        "<p class=\"explanation\">" +
        with_names_isolated(html_text(results.presentation->headline(results).whole()), results.plan.bots) +
        "</p>" + hint_html(extent(results)) + state_html(results);
    return plain_page(heading, lead,
                      contest_html(results, Audience::anyone) +
                          (results.presentation->has_public_ranking() ? ranking_html(results) : ""));
}

}  // namespace seabattle::report
