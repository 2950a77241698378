#include "arena/report/report.hpp"

#include "arena/stats/curve_precision.hpp"
#include "protocol/json.hpp"

namespace seabattle::report {

void write_reports(const store::Database& database, const stats::Summary& summary) {
    const fs::path& folder = database.folder();
    write_file(folder / "leaderboard.json", json_text(leaderboard_json(database, summary), 2) + "\n");
    write_file(folder / "leaderboard.csv", leaderboard_csv(database, summary));
    write_file(folder / "leaderboard.md", leaderboard_markdown(database, summary));
    const std::vector<games::Metric>& metrics = database.game().metrics();
    for (std::size_t index = 0; index < metrics.size(); ++index) {
        if (stats::is_side_curve(metrics[index])) {
            write_file(folder / (metrics[index].key + ".csv"), side_curve_csv(database, summary, index));
        }
    }
    write_file(folder / "report.html", report_html(database, summary));
}

}  // namespace seabattle::report
