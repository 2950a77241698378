#include "arena/cli/standings.hpp"

#include <fmt/format.h>

#include "arena/cli/options.hpp"
#include "arena/report/comparison.hpp"
#include "arena/report/report.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {

void show_standings(const Arguments& arguments, const service::Standings& standings) {
    const model::Plan& plan = standings.results.plan;
    const std::optional<stats::ComparisonResult>& comparison = standings.comparison;
    if (!arguments.has("json")) {
        print(report::leaderboard_text(standings.results, standings.folder, stdout_style()));
        if (comparison) {
            print(
                fmt::format("\n{}\n{}\n", report::comparison_status(*comparison),
                            report::comparison_sentence(*comparison, plan.bots[0].name, plan.bots[1].name)));
        }
    } else if (comparison) {
        Json json = report::comparison_json(*comparison);
        json["complete"] = plan.complete;
        json["seed"] = plan.complete ? Json(plan.stages.front().seed) : Json(nullptr);
        print_json(json);
    } else {
        print_json(report::leaderboard_json(standings.results));
    }
    if (standings.write_failure) {
        std::rethrow_exception(standings.write_failure);
    }
}

int show_played(const Arguments& arguments, const service::Standings& standings) {
    show_standings(arguments, standings);
    note("Results are in " + printable(standings.folder.string()));
    if (standings.interrupted) {
        return exit_interrupted;
    }
    const std::optional<stats::ComparisonResult>& comparison = standings.comparison;
    const bool unproven =
        comparison && comparison->settings.require && comparison->verdict != stats::Verdict::h1;
    return unproven ? exit_failed : exit_done;
}

}  // namespace seabattle::cli
