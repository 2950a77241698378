#include <algorithm>

#include "arena/contest/resume.hpp"

#include "arena/cli/options.hpp"
#include "arena/cli/order.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/cli/standings.hpp"
#include "arena/tools/bench/kept_games.hpp"
#include "arena/tools/calibrate/calibration_file.hpp"
#include "arena/tools/tune/tuning_file.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

int resume_tournament(const Arguments& arguments) {
    if (const std::optional<tools::TuningFile> file = tools::read_tuning(arguments.operands.front())) {
        return resume_order(arguments, file->order, "tune");
    }
    if (arguments.has("apply")) {
        arguments.refuse("apply", "goes only with a folder of `tune`");
    }
    if (tools::KeptGames::are_in(arguments.operands.front())) {
        throw InputError(printable(arguments.operands.front()) +
                         " holds a bench, which cannot go on; `review` reads its games, and `bench` with "
                         "another --out plays anew");
    }
    if (const std::optional<tools::CalibrationFile> file =
            tools::read_calibration(arguments.operands.front())) {
        return resume_order(arguments, file->order, "calibrate");
    }
    contest::ResumeRequest request{arguments.operands.front(),
                                   arguments.integer("games", 1, model::max_games),
                                   read_entry_list(arguments, arguments.texts("add"))};
    request.lanes = read_lanes(arguments);
    std::ranges::copy(arguments.texts("unwatch"), std::back_inserter(request.unwatched));
    return show_played(arguments, contest::resume_tournament(Runtime().context(), std::move(request)));
}

}  // namespace

Command resume_command() {
    return {
        "resume",
        "Finish or extend a tournament, or finish a tuning or a calibration",
        {"DIR", "A results folder", 1, 1},
        options({{"add", "BOT", "Enter one more bot", true},
                 {"games", "N", "Raise the games for each pairing to this"},
                 {"unwatch", "FILE", "Allow this data file in a bot's folder to change while it plays", true},
                 {"apply", "", "Write a tuning's result into its bot's bot.json"}},
                {"jobs", "lanes", "skip-broken", "json"}),
        resume_tournament};
}

}  // namespace seabattle::cli
