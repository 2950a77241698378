#include "arena/tools/calibrate/calibrate.hpp"

#include <fmt/format.h>

#include "arena/cli/options.hpp"
#include "arena/cli/order.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/tools/calibrate/output.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

std::vector<Option> calibrate_options() {
    return options(
        {{"param", "NAME=LOW:HIGH", "The knob. It replaces {NAME} in the command, and is the variable NAME",
          true},
         {"whole", "NAME",
          "Keep the knob whole (default: if it has no decimal point, and a range of 3 or more)", true},
         {"levels", "N", "Find so many evenly spaced settings, from the weakest to the strongest"},
         {"step", "PERCENT",
          "Make each level beat the one below this often, counting down from the strongest"},
         {"match", "BOT", "Find the setting that is a fair match for this bot"},
         {"games", "N",
          "How many games to play in all (default: 3000 for each step and match, and at least 6000)"},
         {"out", "DIR",
          "Where its state, page and logs are kept; if it was begun there, it goes on (default: a new folder "
          "under "
          "results/)"}},
        {"config", "rules", "match-length", "seed", "jobs", "lanes", "limits", "json"});
}

tools::Parameter read_knob(const Arguments& arguments) {
    if (arguments.texts("param").size() != 1) {
        arguments.refuse(
            "param",
            "must be given once, as in: seabattle calibrate 'ai --skill {skill}' --param skill=0:100");
    }
    tools::Parameter knob = tools::read_parameters(arguments).front();
    if (knob.start) {
        arguments.refuse("param", "takes no START here, as the whole range is measured");
    }
    return knob;
}

std::optional<double> read_step(const Arguments& arguments) {
    const std::optional<std::string> given = arguments.text("step");
    if (!given) {
        return std::nullopt;
    }
    const std::optional<double> percent = parse_number<double>(
        trimmed(given->substr(0, given->ends_with('%') ? given->size() - 1 : given->size())));
    if (!(percent > 50 && percent < 100)) {
        arguments.refuse(
            "step", fmt::format("must be a score in percent, above 50 and below 100, such as 70, not \"{}\"",
                                printable(*given, 40)));
    }
    return *percent / 100;
}

int calibrate_knob(const Arguments& arguments) {
    tools::CalibrateRequest request{.order = read_order(arguments, calibrate_options()),
                                    .game = read_rules(arguments)};
    request.knob = read_knob(arguments);
    request.goal = {arguments.integer("levels", 2, tools::most_levels), read_step(arguments),
                    arguments.has("match")};
    request.settings = read_settings(arguments, *request.game, request.goal.usual_games());
    request.match_length_chosen = arguments.has("match-length");
    request.find_players = [&] {
        std::vector<intake::Candidate> players = find_bots(arguments.texts("match"));
        players.insert(players.begin(), read_parameter_bot(arguments.operands.front(), "calibrated"));
        return players;
    };
    request.seed = read_seed(arguments);
    request.folder = read_out_folder(arguments);
    request.jobs = read_jobs(arguments);
    const tools::Calibrated done = tools::calibrate_bot(Runtime().context(), request);
    const tools::CalibrationOutput output{done.calibration};
    if (arguments.has("json")) {
        print_json(output.json());
    } else {
        print(output.text(stdout_style()));
    }
    write_file(done.folder / "calibration.html", output.page());
    note("Its page is " + printable((done.folder / "calibration.html").string()));
    return done.calibration.is_complete ? exit_done : exit_interrupted;
}

}  // namespace

Command calibrate_command() {
    return {"calibrate",
            "Measure a bot's strength along one knob, and find even difficulty levels",
            {"BOT", "A command such as 'ai --skill {skill}', or a bot in any other form", 1, 1},
            calibrate_options(),
            calibrate_knob};
}

}  // namespace seabattle::cli
