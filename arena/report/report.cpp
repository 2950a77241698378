#include "arena/report/report.hpp"

#include "arena/stats/curve_precision.hpp"
#include "protocol/json.hpp"

namespace seabattle::report {

void write_reports(const fs::path& folder, const Results& results, const MatchFinder& find_match) {
    write_file(folder / "leaderboard.json", json_text(leaderboard_json(results), 2) + "\n");
    write_file(folder / "leaderboard.csv", leaderboard_csv(results));
    write_file(folder / "leaderboard.md", leaderboard_markdown(results));
    const std::vector<games::Metric>& metrics = results.game->metrics();
    for (std::size_t index = 0; index < metrics.size(); ++index) {
        if (stats::is_side_curve(metrics[index])) {
            write_file(folder / (metrics[index].key + ".csv"), side_curve_csv(results, index));
        }
    }
    write_file(folder / "report.html", report_html(results, find_match));
}

}  // namespace seabattle::report
