#include "arena/tools/tune/options.hpp"

#include <fmt/format.h>

#include "arena/tools/tune/tune.hpp"

namespace seabattle::tools {

std::vector<Option> tuning_options() {
    return {
        {"param", "NAME=LOW:HIGH[:START]",
         "A number to search for. It replaces {NAME} in the command, and is the variable NAME", true},
        {"whole", "NAME",
         "Keep this parameter whole (default: if it has no decimal point, and a range of 3 or more)", true},
        {"games", "N",
         fmt::format("How many games to play in all. A fifth of them test the result (default {})",
                     usual_tuning_games)},
        {"hiding", "", "Aim for fleets that last long, rather than for few shots"},
        {"against", "BOT,BOT...",
         "Aim for the score against these bots; with --hiding, the bots that fire (default hard)", true},
        {"apply", "", "Write the result into the bot's bot.json"},
        {"out", "DIR",
         "Where its state and logs are kept; if it was begun there, it goes on (default: a new folder under "
         "results/)"}};
}

std::vector<Parameter> read_tuned_parameters(const Arguments& arguments) {
    if (const std::size_t count = arguments.texts("param").size(); count == 0 || count > most_parameters) {
        arguments.refuse("param", fmt::format("must be given 1 to {} times, as in: seabattle tune 'python3 "
                                              "bot.py --edge {{edge}}' --param edge=0:2",
                                              most_parameters));
    }
    return read_parameters(arguments);
}

}  // namespace seabattle::tools
