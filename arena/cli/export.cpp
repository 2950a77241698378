#include "arena/report/export.hpp"

#include "arena/cli/line_up.hpp"
#include "arena/cli/options.hpp"

namespace seabattle::cli {
namespace {

int export_tournament(const Arguments& arguments) {
    using report::ExportFormat;
    const std::string format = arguments.choice("format", {"jsonl", "csv", "pgn"}).value_or("jsonl");
    const store::Database database = store::Database::open_to_read(arguments.operands.front());
    const report::ExportFilter filter{read_entrant(arguments, "bot", database.plan().bots),
                                      arguments.has("forfeits")};
    report::export_games(database,
                         format == "csv"   ? ExportFormat::csv
                         : format == "pgn" ? ExportFormat::pgn
                                           : ExportFormat::jsonl,
                         filter, print);
    return exit_done;
}

}  // namespace

Command export_command() {
    return {"export",
            "Print every game of a tournament, by id",
            {"DIR", "A results folder", 1, 1},
            {{"format", "jsonl|csv|pgn", "The form of the output (default jsonl)"},
             {"bot", "NAME", "Only this bot's games"},
             {"forfeits", "", "Only forfeits; with --bot, only that bot's own"}},
            export_tournament};
}

}  // namespace seabattle::cli
