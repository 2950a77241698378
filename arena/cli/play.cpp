#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/matches/logs.hpp"
#include "arena/site/play/local.hpp"
#include "arena/support/unicode.hpp"
#include "arena/tools/play/at_terminal.hpp"

namespace seabattle::cli {
namespace {

tools::SittingRequest read_sitting(const Arguments& arguments) {
    tools::SittingRequest request{.game = read_rules(arguments)};
    request.settings = read_settings(arguments, *request.game, model::Settings().games);
    request.seed = read_seed(arguments);
    request.folder = read_out_folder(arguments);
    const std::string player = case_folded(composed(arguments.text("player").value_or("you")));
    request.history = user_store().home() / "players" / (matches::file_name_for(player) + ".json");
    if (!arguments.has("adaptive")) {
        request.opponent =
            find_bots({arguments.operands.empty() ? "hard" : arguments.operands.front()}).front();
    } else if (!arguments.operands.empty()) {
        arguments.refuse("adaptive", "chooses the opponent, so name no bot");
    }
    return request;
}

int play_a_bot(const Arguments& arguments) {
    const bool is_web = arguments.has("web");
    for (const std::string& option :
         is_web ? std::vector<std::string>{"place", "no-halo"} : std::vector<std::string>{"port"}) {
        if (arguments.has(option)) {
            arguments.refuse(option,
                             is_web ? "is for the terminal, and does not go with --web" : "goes with --web");
        }
    }
    if (arguments.has("player") && !is_web && !arguments.has("adaptive")) {
        arguments.refuse("player", "goes with --adaptive");
    }
    const tools::SittingRequest request = read_sitting(arguments);
    if (!is_web) {
        tools::play_at_terminal(Runtime(Runtime::Signals::fatal).context(), request,
                                {.places_by_hand = arguments.choice("place", {"hand", "auto"}) != "auto",
                                 .halo = !arguments.has("no-halo")});
        return exit_done;
    }
    const auto port = static_cast<std::uint16_t>(arguments.integer("port", 0, UINT16_MAX).value_or(0));
    site::serve_play(Runtime().server_context(), request, port, [](const std::string& url) {
        print(url + "\n");
        note("Open that in a browser on this machine. Ctrl-C ends it.");
    });
    return exit_done;
}

}  // namespace

Command play_command() {
    return {"play",
            "Play against a bot yourself",
            {"[BOT]", "Your opponent (default hard)", 0, 1},
            options({{"web", "", "Play in a browser, at the URL that is printed"},
                     {"port", "N", "With --web, the port of that URL (default: any that is free)"},
                     {"adaptive", "", "Play an opponent that follows your skill from game to game"},
                     {"player", "NAME", "Whose skill that follows, where several people play on one account"},
                     {"place", "hand|auto", "How your fleet is placed (default hand)"},
                     {"no-halo", "", "Do not mark the cells around a sunk ship"},
                     {"out", "DIR", "Save the games and the bot's stderr in this new results folder"},
                     {"seed", "TEXT",
                      "Repeat the automatic fleets and the bot's random choices (default: a random seed)"}},
                    {"config", "rules", "limits"}),
            play_a_bot};
}

}  // namespace seabattle::cli
