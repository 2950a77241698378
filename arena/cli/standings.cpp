#include "arena/cli/standings.hpp"

#include <fmt/format.h>

#include "arena/formats/compare/verdict.hpp"
#include "arena/report/findings.hpp"
#include "arena/formats/grades/gradebook.hpp"
#include "arena/report/report.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

Json verdict_json(const report::Results& results) {
    const model::Plan& plan = results.plan;
    Json json = formats::comparison_json(*results.comparison);
    json["complete"] = plan.complete;
    json["seed"] = or_null(report::published_seed(plan));
    for (const int bot : {0, 1}) {
        json["forfeits"][plan.bots[bot].name] = results.comparison->forfeits[bot];
    }
    return json;
}

bool passes_gate(const report::Results& results) {
    const formats::ComparisonResult& comparison = *results.comparison;
    for (const int bot : {0, 1}) {
        if (comparison.forfeits[bot] > 0) {
            note(fmt::format(
                "{}: {} forfeited {} of {}{}", comparison.forfeits_too_often(bot) ? "failed" : "warning",
                printable(results.plan.bots[bot].name), with_commas(comparison.forfeits[bot]),
                counted(comparison.games, "game"),
                comparison.settings.max_forfeits
                    ? fmt::format(", and --max-forfeits is {}", *comparison.settings.max_forfeits)
                    : "; --max-forfeits N makes that a failure"));
        }
    }
    return !comparison.forfeits_too_often(0) && !comparison.forfeits_too_often(1) &&
           (!comparison.settings.require || comparison.verdict == formats::Verdict::h1);
}

}  // namespace

void show_standings(const Arguments& arguments, const contest::Standings& standings, StandingsJson json_of) {
    print(arguments.has("json")
              ? json_text(json_of(standings.results)) + "\n"
              : report::leaderboard_text(standings.results, standings.folder, stdout_style()));
    if (standings.write_failure) {
        std::rethrow_exception(standings.write_failure);
    }
}

int show_played(const Arguments& arguments, const contest::Standings& standings) {
    const std::optional<formats::ComparisonResult>& comparison = standings.results.comparison;
    const bool is_graded = standings.results.plan.settings.system == model::System::grades;
    show_standings(arguments, standings,
                   comparison  ? verdict_json
                   : is_graded ? formats::grades_json
                               : report::leaderboard_json);
    note((is_graded ? "grades.csv and grades.xlsx are in " : "Results are in ") +
         printable(standings.folder.string()));
    if (standings.interrupted) {
        return exit_interrupted;
    }
    return !comparison || passes_gate(standings.results) ? exit_done : exit_failed;
}

}  // namespace seabattle::cli
