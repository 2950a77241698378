
#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/cli/standings.hpp"
#include "arena/contest/run.hpp"

namespace seabattle::cli {
namespace {

int compare_bots(const Arguments& arguments) {
    contest::RunRequest request{.game = read_rules(arguments)};
    request.settings = read_settings(arguments, *request.game, *contest::format_named("compare"));
    request.entries = read_entry_list(arguments, arguments.operands);
    std::ranges::move(read_bot_list(arguments, "against"), std::back_inserter(request.entries.candidates));
    request.plays_copies = true;
    request.seed = read_seed(arguments);
    request.folder = read_out_folder(arguments);
    return show_played(arguments, contest::run_tournament(Runtime().context(), std::move(request)));
}

}  // namespace

Command compare_command() {
    return {"compare",
            "Find out whether one bot is stronger than another",
            {"A B", "Two bots; is A the stronger?", 2, 2},
            options(contest::format_named("compare")->options(),
                    {"config", "rules", "match-length", "seed", "jobs", "lanes", "out", "limits",
                     "transcript", "json"}),
            compare_bots};
}

}  // namespace seabattle::cli
