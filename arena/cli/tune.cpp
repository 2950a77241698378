#include "arena/cli/tune.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cmath>

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/tools/tune/output.hpp"
#include "arena/tools/tune/tune.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

/// The options that change no game, and so may differ when a tuning goes on.
constexpr std::array free_options{"jobs", "lanes", "json", "out"};

std::vector<Option> tune_options() {
    return options(
        {{"param", "NAME=LOW:HIGH[:START]",
          "A number to search for. It replaces {NAME} in the command, and is the variable NAME", true},
         {"whole", "NAME",
          "Keep this parameter whole (default: if it has no decimal point, and a range of 3 or more)", true},
         {"games", "N",
          fmt::format("The budget, of which a fifth tests the result (default {})",
                      tools::usual_tuning_games)},
         {"hiding", "", "Aim for fleets that last long, rather than for few shots"},
         {"against", "BOT",
          "Aim for the score against this bot; with --hiding, the bot that fires (default hard)"},
         {"out", "DIR",
          "Where its state and logs are kept; if it was begun there, it goes on (default: a new folder under "
          "results/)"}},
        {"rules", "match-length", "seed", "jobs", "lanes", "limits", "json"});
}

std::vector<tools::Parameter> read_parameters(const Arguments& arguments) {
    std::vector<tools::Parameter> parameters;
    for (const std::string& given : arguments.texts("param")) {
        try {
            parameters.push_back(tools::parse_parameter(given));
        } catch (const InputError& error) {
            arguments.refuse("param", error.what());
        }
        if (std::ranges::count(parameters, parameters.back().name, &tools::Parameter::name) > 1) {
            arguments.refuse("param", fmt::format("names {} twice", parameters.back().name));
        }
    }
    if (parameters.empty() || parameters.size() > tools::most_parameters) {
        arguments.refuse("param", fmt::format("must be given 1 to {} times, as in: seabattle tune 'python3 "
                                              "bot.py --edge {{edge}}' --param edge=0:2",
                                              tools::most_parameters));
    }
    for (const std::string& name : arguments.texts("whole")) {
        const auto found = std::ranges::find(parameters, name, &tools::Parameter::name);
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

/// Here alone, a command needs no name.
intake::Candidate read_tuned_bot(const std::string& given) {
    const std::size_t space = given.find(' ');
    const bool is_bare_command =
        space != std::string::npos && given.find('=') > space && access(given.c_str(), F_OK) != 0;
    return find_bots({is_bare_command ? "tuned=" + given : given}).front();
}

int tune_bot(const Arguments& arguments) {
    tools::TuneRequest request{.order = {fs::current_path(), arguments.operands.front()},
                                 .game = read_rules(arguments)};
    for (const Option& option : tune_options()) {
        if (arguments.has(option.name) && std::ranges::count(free_options, option.name) == 0) {
            request.order.options[option.name] = arguments.texts(option.name);
        }
    }
    request.settings = read_settings(arguments, *request.game, tools::usual_tuning_games);
    request.match_length_chosen = arguments.has("match-length");
    request.parameters = read_parameters(arguments);
    request.bot = read_tuned_bot(arguments.operands.front());
    request.aim = arguments.has("hiding")    ? tools::Aim::hiding
                  : arguments.has("against") ? tools::Aim::score
                                             : tools::Aim::shots;
    if (request.aim != tools::Aim::shots) {
        request.other = find_bots({arguments.text("against").value_or("hard")}).front();
    }
    request.seed = read_seed(arguments);
    request.folder = read_out_folder(arguments);
    request.jobs = read_jobs(arguments);
    const tools::Tuned tuned = tools::tune_bot(Runtime().context(), request);
    if (arguments.has("json")) {
        print_json(tools::tuning_json(tuned.tuning));
    } else {
        print(tools::tuning_text(tuned.tuning, stdout_style()));
    }
    note("Its state and logs are in " + printable(tuned.folder.string()));
    return tuned.tuning.is_complete() ? exit_done : exit_interrupted;
}

}  // namespace

int resume_tuning(const Arguments& given, const tools::TuningOrder& order) {
    for (const char* option : {"add", "games", "unwatch"}) {
        if (given.has(option)) {
            given.refuse(option, "does not go with a tuning; start a new one from its best values");
        }
    }
    Arguments arguments = given;
    arguments.operands = {order.bot};
    arguments.set("out", {normal_path(given.operands.front())}, "DIR");
    for (const auto& [option, values] : order.options) {
        if (!values.empty()) {
            arguments.set(option, values, "--" + option);
        }
    }
    // If that is gone, the project may have moved as a whole, and the bot's hash will tell.
    std::error_code gone;
    fs::current_path(order.working_folder, gone);
    return tune_bot(arguments);
}

Command tune_command() {
    return {"tune",
            "Search for a bot's best parameters",
            {"BOT", "A command such as 'python3 bot.py --edge {edge}', or a bot in any other form", 1, 1},
            tune_options(),
            tune_bot};
}

}  // namespace seabattle::cli
