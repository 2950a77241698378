#include "arena/formats/ladder/run.hpp"

#include <fmt/format.h>

#include "arena/cli/config.hpp"
#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/cli/standings.hpp"

namespace seabattle::cli {
namespace {

std::vector<Option> ladder_options() {
    std::vector<Option> all = options(
        {{"precision", "ELO",
          fmt::format("Play until each bot's interval is within ± this (default {})",
                      formats::usual_ladder_precision)},
         {"games", "N",
          fmt::format("Or until the bot has had this many games (default {})", formats::usual_ladder_games)},
         {"submitted", "", "Changes nothing: a ladder always enters every submitted bot"}},
        {"config", "anchor", "rules", "match-length", "seed", "jobs", "lanes", "limits", "skip-broken",
         "transcript", "json"});
    std::ranges::find(all, "game-ms", &Option::name)->help =
        fmt::format("Total time for each bot in a game (default {})", formats::usual_ladder_game_ms);
    std::ranges::find(all, "seed", &Option::name)->help =
        "Fixes all chance (default: 128 random bits). It is never printed";
    return all;
}

int run_ladder(const Arguments& given) {
    Arguments arguments = given;
    const std::vector<intake::Candidate> configured = apply_config(arguments, ladder_options());
    if (arguments.operands.front().empty()) {
        throw InputError("ladder needs a folder: seabattle ladder DIR [BOT...]");
    }
    formats::LadderRequest request{.folder = arguments.operands.front(), .game = read_rules(arguments)};
    request.settings = read_settings(arguments, *request.game, formats::usual_ladder_games);
    request.settings.system = model::System::ladder;
    request.settings.precision =
        arguments.number("precision", 0, 1'000).value_or(formats::usual_ladder_precision);
    if (request.settings.move_ms > 0) {
        request.settings.game_ms = request.settings.game_ms.value_or(formats::usual_ladder_game_ms);
    }
    request.field = read_entry_list(arguments, {arguments.operands.begin() + 1, arguments.operands.end()});
    request.field.candidates.insert(request.field.candidates.begin(), configured.begin(), configured.end());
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
