#include "arena/service/export.hpp"

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"

namespace seabattle::cli {
namespace {

int export_tournament(const Arguments& arguments) {
    using report::ExportFormat;
    const std::string format = arguments.choice("format", {"jsonl", "csv", "pgn"}).value_or("jsonl");
    service::export_games(user_store(),
                          {.folder = arguments.operands.front(),
                           .format = format == "csv"   ? ExportFormat::csv
                                     : format == "pgn" ? ExportFormat::pgn
                                                       : ExportFormat::jsonl,
                           .bot = arguments.text("bot"),
                           .forfeits = arguments.has("forfeits")},
                          print);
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
