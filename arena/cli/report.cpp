#include "arena/cli/options.hpp"
#include "arena/cli/standings.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

int report_tournament(const Arguments& arguments) {
    const service::Standings standings = service::report_tournament(arguments.operands[0]);
    show_standings(arguments, standings);
    note("Wrote " + printable((standings.folder / "report.html").string()));
    return exit_done;
}

}  // namespace

Command report_command() {
    return {"report",
            "Write the reports again, also while the tournament is running",
            {"DIR", "A results folder", 1, 1},
            options({}, {"json"}),
            report_tournament};
}

}  // namespace seabattle::cli
