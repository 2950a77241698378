#include <fmt/format.h>

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/cli/standings.hpp"
#include "arena/contest/run.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

model::Comparison read_comparison(const Arguments& arguments) {
    model::Comparison comparison;
    comparison.alpha = arguments.number("alpha", 0, 0.5).value_or(comparison.alpha);
    comparison.beta = arguments.number("beta", 0, 0.5).value_or(comparison.beta);
    comparison.precision = arguments.number("precision", 0, 1'000);
    comparison.require = arguments.has("require");
    comparison.max_forfeits = arguments.integer("max-forfeits", 0, model::max_games);
    if (const std::optional<std::string> bounds = arguments.text("sprt")) {
        const std::size_t comma = bounds->find(',');
        const std::optional<double> low = parse_number<double>(trimmed(bounds->substr(0, comma)));
        const std::optional<double> high = parse_number<double>(trimmed(bounds->substr(comma + 1)));
        if (!(low >= -1'000 && low < high && high <= 1'000)) {
            arguments.refuse(
                "sprt",
                fmt::format(
                    "must be ELO0,ELO1 within ±1000 and with ELO0 below ELO1, such as 0,10, not \"{}\"",
                    printable(*bounds, 40)));
        }
        if (comparison.precision) {
            arguments.refuse("sprt", "and --precision are two ways to stop; give one");
        }
        comparison.elo0 = *low;
        comparison.elo1 = *high;
    }
    return comparison;
}

int compare_bots(const Arguments& arguments) {
    contest::RunRequest request{.game = read_rules(arguments)};
    request.settings = read_settings(arguments, *request.game, 50'000);
    request.settings.comparison = read_comparison(arguments);
    request.field = read_entry_list(arguments, arguments.operands);
    request.seed = read_seed(arguments);
    request.folder = read_out_folder(arguments);
    return show_played(arguments, contest::run_tournament(Runtime().context(), std::move(request)));
}

}  // namespace

Command compare_command() {
    return {
        "compare",
        "Find out whether one bot is stronger than another",
        {"A B", "Two bots; is A the stronger?", 2, 2},
        options(
            {{"sprt", "ELO0,ELO1", "Stop when A's lead is shown to be the one or the other (default 0,10)"},
             {"alpha", "P", "The chance of accepting ELO1 when ELO0 is true (default 0.05)"},
             {"beta", "P", "The chance of accepting ELO0 when ELO1 is true (default 0.05)"},
             {"precision", "ELO", "Instead, play until the 95% interval is within ± this"},
             {"games", "N", "The most games to play (default 50000)"},
             {"require", "", "Exit with 1 unless the verdict is H1"},
             {"max-forfeits", "N", "Exit with 1 if either bot forfeits more games than this"}},
            {"rules", "match-length", "seed", "jobs", "lanes", "out", "limits", "transcript", "json"}),
        compare_bots};
}

}  // namespace seabattle::cli
