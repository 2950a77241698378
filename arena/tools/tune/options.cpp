#include "arena/tools/tune/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "arena/tools/tune/tune.hpp"
#include "protocol/text.hpp"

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
        {"against", "BOT",
         "Aim for the score against this bot; with --hiding, the bot that fires (default hard)"},
        {"out", "DIR",
         "Where its state and logs are kept; if it was begun there, it goes on (default: a new folder under "
         "results/)"}};
}

std::vector<Parameter> read_parameters(const Arguments& arguments) {
    std::vector<Parameter> parameters;
    for (const std::string& given : arguments.texts("param")) {
        try {
            parameters.push_back(parse_parameter(given));
        } catch (const InputError& error) {
            arguments.refuse("param", error.what());
        }
        if (std::ranges::count(parameters, parameters.back().name, &Parameter::name) > 1) {
            arguments.refuse("param", fmt::format("names {} twice", parameters.back().name));
        }
    }
    if (parameters.empty() || parameters.size() > most_parameters) {
        arguments.refuse("param", fmt::format("must be given 1 to {} times, as in: seabattle tune 'python3 "
                                              "bot.py --edge {{edge}}' --param edge=0:2",
                                              most_parameters));
    }
    for (const std::string& name : arguments.texts("whole")) {
        const auto found = std::ranges::find(parameters, name, &Parameter::name);
        const auto is_whole = [](double number) { return number == std::round(number); };
        if (found == parameters.end() || !is_whole(found->low) || !is_whole(found->high) ||
            !is_whole(found->start.value_or(0))) {
            arguments.refuse("whole", fmt::format("names \"{}\", which is no --param of whole numbers",
                                                  printable(name, 40)));
        }
        found->is_whole = true;
    }
    return parameters;
}

}  // namespace seabattle::tools
