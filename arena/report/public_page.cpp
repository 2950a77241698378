#include "arena/report/escape.hpp"
#include "arena/report/findings.hpp"
#include "arena/report/publishing.hpp"

namespace seabattle::report {

std::string public_page(const Results& results, const PageHeading& heading) {
    constexpr std::size_t most_bots_across = 12;
    const model::Plan& plan = results.plan;
    Table leaderboard = leaderboard_table(plan, results.summary);
    std::ranges::copy(caveats(plan, results.summary), std::back_inserter(leaderboard.legend));
    const std::string lead =
        "<p class=\"explanation\">" + html_text(headline(results)) + "</p>" +
        hint_html(extent(plan, results.summary) + (plan.complete ? "" : ". " + progress(results)));
    const bool is_rated = results.summary.contest.places.empty();
    return plain_page(heading, lead,
                      contest_html(results) + table_html(leaderboard) +
                          (is_rated ? table_html(crosstable(plan, results.summary, most_bots_across)) : ""));
}

}  // namespace seabattle::report
