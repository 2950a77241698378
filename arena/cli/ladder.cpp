#include "arena/formats/ladder/run.hpp"

#include "arena/cli/config.hpp"
#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/cli/standings.hpp"

namespace seabattle::cli {
namespace {

std::vector<Option> ladder_options() {
    return options(contest::format_named("ladder")->options(),
                   {"config", "anchor", "rules", "match-length", "jobs", "lanes", "limits", "skip-broken",
                    "transcript", "json"});
}

int run_ladder(const Arguments& given) {
    Arguments arguments = given;
    const std::vector<intake::Candidate> configured = apply_config(arguments, ladder_options());
    if (arguments.operands.front().empty()) {
        throw InputError("ladder needs a folder: seabattle ladder DIR [BOT...]");
    }
    formats::LadderRequest request{.folder = arguments.operands.front(), .game = read_rules(arguments)};
    request.settings = read_settings(arguments, *request.game, *contest::format_named("ladder"));
    request.entries = read_entry_list(arguments, {arguments.operands.begin() + 1, arguments.operands.end()});
    request.entries.candidates.insert(request.entries.candidates.begin(), configured.begin(),
                                      configured.end());
    request.anchor = arguments.text("anchor");
    request.seed = read_seed(arguments);
    for (const Option& option : ladder_options()) {
        if (arguments.has(option.name)) {
            request.given.insert(option.name);
        }
    }
    try {
        return show_played(arguments, formats::run_ladder(Runtime().context(), request));
    } catch (const intake::BadField& error) {
        arguments.refuse(error.field(), error.problem());
    }
}

}  // namespace

Command ladder_command() {
    return {"ladder",
            "Start a ladder of the submitted bots, or bring it up to date",
            {"DIR [BOT...]", "The ladder's folder, and any bots beside the submitted ones", 1, many},
            ladder_options(),
            run_ladder};
}

}  // namespace seabattle::cli
