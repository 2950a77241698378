#include "arena/cli/tune.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cmath>

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/tools/tune/options.hpp"
#include "arena/tools/tune/output.hpp"
#include "arena/tools/tune/tune.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

/// The options that change no game, and so may differ when a tuning goes on.
constexpr std::array free_options{"jobs", "lanes", "json", "out"};

std::vector<Option> tune_options() {
    return options(tools::tuning_options(),
                   {"rules", "match-length", "seed", "jobs", "lanes", "limits", "json"});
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
    request.parameters = tools::read_parameters(arguments);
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
