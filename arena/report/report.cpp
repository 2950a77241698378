#include "arena/report/report.hpp"

#include "arena/report/presentation.hpp"
#include "protocol/json.hpp"

namespace seabattle::report {

void write_reports(const fs::path& folder, const Results& results, const StoredMatches& matches) {
    const Readers readers = results.plan.is_private() ? Readers::owner : Readers::anyone;
    const auto write = [&](const std::string& name, const std::string& content) {
        write_file(folder / name, content, readers);
    };
    write("leaderboard.json", json_text(leaderboard_json(results), 2) + "\n");
    write("leaderboard.csv", leaderboard_csv(results));
    write("leaderboard.md", leaderboard_markdown(results));
    const std::vector<games::Metric>& metrics = results.game->metrics();
    for (std::size_t index = 0; index < metrics.size(); ++index) {
        if (metrics[index].is_side_curve()) {
            write(metrics[index].key + ".csv", side_curve_csv(results, index));
        }
    }
    for (const auto& [name, content] : results.presentation->files(results)) {
        write(name, content);
    }
    write("report.html", report_html(results, matches));
}

}  // namespace seabattle::report
