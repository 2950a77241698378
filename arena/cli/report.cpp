#include "arena/cli/report.hpp"

#include "arena/cli/options.hpp"
#include "arena/cli/playing.hpp"
#include "arena/report/report.hpp"
#include "arena/store/manifest.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

/// The full reports of this many games take about half a second.
constexpr std::int64_t most_games_reported_at_once = 20'000;

int report_tournament(const Arguments& arguments) {
    const store::Database database = store::Database::open_to_read(arguments.operands[0]);
    publish(arguments, database);
    note("Wrote " + printable((database.folder() / "report.html").string()));
    return exit_done;
}

}  // namespace

bool print_standings_if_large(const Arguments& arguments, const store::Database& database) {
    if (database.game_count() <= most_games_reported_at_once) {
        return false;
    }
    const stats::Summary summary = stats::summarize_results(database);
    if (arguments.has("json")) {
        print_json(report::leaderboard_json(database, summary));
    } else {
        print(report::standings_text(database.plan(), summary, stdout_style()));
    }
    note("For the full reports: seabattle report " + printable(store::shell_quoted(database.folder())));
    return true;
}

Command report_command() {
    return {"report",
            "Write the reports again, also while the tournament is running",
            {"DIR", "A results folder", 1, 1},
            options({}, {"json"}),
            report_tournament};
}

}  // namespace seabattle::cli
