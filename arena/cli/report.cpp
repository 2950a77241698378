#include "arena/cli/options.hpp"
#include "arena/cli/playing.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

int report_tournament(const Arguments& arguments) {
    const store::Database database = store::Database::open_to_read(arguments.operands[0]);
    publish(arguments, database);
    note("Wrote " + printable((database.folder() / "report.html").string()));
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
