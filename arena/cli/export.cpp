#include "arena/contest/export.hpp"

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"

namespace seabattle::cli {
namespace {

int export_tournament(const Arguments& arguments) {
    const int format = arguments.choice_number("format", {"jsonl", "csv", "pgn", "positions"}).value_or(0);
    contest::export_games(
        user_store(),
        {arguments.operands.front(), static_cast<report::ExportFormat>(format), read_game_choice(arguments)},
        print);
    return exit_done;
}

}  // namespace

Command export_command() {
    return {"export",
            "Print every game of a tournament, by id",
            {"DIR", "A results folder", 1, 1},
            options({{"format", "jsonl|csv|pgn|positions",
                      "The form of the output (default jsonl); positions are for analyze --lines"},
                     {"bot", "NAME", "Only this bot's games, or its positions"},
                     {"forfeits", "", "Only forfeits; with --bot, only that bot's own"}},
                    {"opponent", "result"}),
            export_tournament};
}

}  // namespace seabattle::cli
