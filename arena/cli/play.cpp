#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/tools/play/sitting.hpp"

namespace seabattle::cli {
namespace {

int play_a_bot(const Arguments& arguments) {
    tools::SittingRequest request{.game = read_rules(arguments)};
    request.settings = read_settings(arguments, *request.game, model::Settings().games);
    request.places_by_hand = arguments.choice("place", {"hand", "auto"}) != "auto";
    request.halo = !arguments.has("no-halo");
    request.seed = read_seed(arguments);
    request.folder = read_out_folder(arguments);
    request.opponent = find_bots({arguments.operands.empty() ? "hard" : arguments.operands.front()}).front();
    tools::play_sitting(Runtime(Runtime::Signals::fatal).context(), request);
    return exit_done;
}

}  // namespace

Command play_command() {
    return {"play",
            "Play against a bot yourself",
            {"[BOT]", "Your opponent (default hard)", 0, 1},
            options({{"place", "hand|auto", "How your fleet is placed (default hand)"},
                     {"no-halo", "", "Do not mark the cells around a sunk ship"},
                     {"out", "DIR", "Save the games and the bot's stderr in this new results folder"},
                     {"seed", "TEXT",
                      "Repeat the automatic fleets and the bot's random choices (default: a random seed)"}},
                    {"rules", "limits"}),
            play_a_bot};
}

}  // namespace seabattle::cli
