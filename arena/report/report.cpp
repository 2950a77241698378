#include "arena/report/report.hpp"

#include "arena/formats/grades/gradebook.hpp"
#include "arena/formats/round_robin/curve_precision.hpp"
#include "protocol/json.hpp"

namespace seabattle::report {

void write_reports(const fs::path& folder, const Results& results, const MatchFinder& find_match) {
    const bool is_graded = results.plan.settings.system == model::System::grades;
    const Readers readers = results.plan.is_private() ? Readers::owner : Readers::anyone;
    const auto write = [&](const std::string& name, const std::string& content) {
        write_file(folder / name, content, readers);
    };
    write("leaderboard.json", json_text(leaderboard_json(results), 2) + "\n");
    write("leaderboard.csv", leaderboard_csv(results));
    write("leaderboard.md", leaderboard_markdown(results));
    const std::vector<games::Metric>& metrics = results.game->metrics();
    for (std::size_t index = 0; index < metrics.size(); ++index) {
        if (formats::is_side_curve(metrics[index])) {
            write(metrics[index].key + ".csv", side_curve_csv(results, index));
        }
    }
    if (is_graded) {
        write("grades.json", json_text(formats::grades_json(results), 2) + "\n");
        write("grades.csv", formats::grades_csv(results));
        write("grades.xlsx", formats::grades_workbook(results));
    }
    write("report.html", report_html(results, find_match));
}

}  // namespace seabattle::report
