#include "arena/cli/standings.hpp"

#include "arena/report/presentation.hpp"
#include "arena/report/report.hpp"
#include "protocol/json.hpp"

namespace seabattle::cli {
namespace {

void print_standings(const Arguments& arguments, const contest::Standings& standings, bool has_played) {
    const report::Results& results = standings.results;
    if (arguments.has("json")) {
        print(
            json_text(has_played ? results.presentation->json(results) : report::leaderboard_json(results)) +
            "\n");
    } else {
        print(results.presentation->text(results, standings.folder, stdout_style()));
    }
    if (standings.write_failure) {
        std::rethrow_exception(standings.write_failure);
    }
}

}  // namespace

void show_standings(const Arguments& arguments, const contest::Standings& standings) {
    print_standings(arguments, standings, false);
}

int show_played(const Arguments& arguments, const contest::Standings& standings) {
    print_standings(arguments, standings, true);
    const report::Ending ending =
        standings.results.presentation->ending(standings.results, standings.folder, standings.interrupted);
    for (const std::string& line : ending.notes) {
        note(line);
    }
    return standings.interrupted ? exit_interrupted : ending.is_success ? exit_done : exit_failed;
}

}  // namespace seabattle::cli
