#include "arena/tools/tune/tune.hpp"
#include "arena/cli/options.hpp"
#include "arena/cli/order.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/tools/tune/apply.hpp"
#include "arena/tools/tune/options.hpp"
#include "arena/tools/tune/output.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

std::vector<Option> tune_options() {
    return options(tools::tuning_options(),
                   {"config", "rules", "match-length", "seed", "jobs", "lanes", "limits", "json"});
}

int tune_bot(const Arguments& arguments) {
    tools::TuneRequest request{.order = read_order(arguments, tune_options()), .game = read_rules(arguments)};
    request.settings = read_settings(arguments, *request.game, tools::usual_tuning_games);
    request.match_length_chosen = arguments.has("match-length");
    request.parameters = tools::read_tuned_parameters(arguments);
    const auto find_bot = [&] { return read_parameter_bot(arguments.operands.front(), "tuned"); };
    const std::optional<fs::path> manifest =
        arguments.has("apply") ? std::optional(tools::manifest_to_apply_to(find_bot())) : std::nullopt;
    request.is_to_apply = manifest.has_value();
    request.aim = arguments.has("hiding")    ? tools::Aim::hiding
                  : arguments.has("against") ? tools::Aim::score
                                             : tools::Aim::shots;
    request.find_players = [&] {
        std::vector<intake::Candidate> players =
            request.aim == tools::Aim::hiding && !arguments.has("against")
                ? find_bots({"hard"})
                : read_bot_list(arguments, "against");
        players.insert(players.begin(), find_bot());
        return players;
    };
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
    if (manifest && tuned.tuning.is_complete()) {
        note(tools::apply_tuning(tuned.tuning, *manifest));
    }
    return tuned.tuning.is_complete() ? exit_done : tuned.tuning.is_idle() ? exit_failed : exit_interrupted;
}

}  // namespace

Command tune_command() {
    return {"tune",
            "Search for a bot's best parameters",
            {"BOT", "A command such as 'python3 bot.py --edge {edge}', or a bot in any other form", 1, 1},
            tune_options(),
            tune_bot};
}

}  // namespace seabattle::cli
