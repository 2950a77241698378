#include <fmt/format.h>

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/intake/check.hpp"
#include "arena/report/check.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

int check_one_bot(const Arguments& arguments) {
    intake::CheckRequest request{.game = read_rules(arguments)};
    request.settings = read_settings(arguments, *request.game, intake::usual_check_games);
    arguments.integer("games", 1, model::max_match_length);
    if (arguments.has("run") || arguments.has("build")) {
        request.bot = intake::copy_candidate(read_hand_in(arguments, arguments.operands.front()));
    } else {
        request.bot = find_bots(arguments.operands).front();
    }
    request.folder = read_out_folder(arguments);
    const model::CheckResult result = intake::check_bot(Runtime().context(), request);
    if (!result.build_output.empty()) {
        note(report::build_output_text(result));
    }
    if (arguments.has("json")) {
        print_json(report::check_json(result));
    } else {
        print(report::check_text(request.bot.names.front(), result, stdout_style()));
    }
    if (!result.input().empty() && !arguments.has("json")) {
        note(request.folder
                 ? "To repeat that, give your bot " + printable((*request.folder / "input.jsonl").string())
                 : "With --out DIR, check saves the input that repeats this.");
    }
    return result.problems.empty() ? exit_done : exit_failed;
}

}  // namespace

Command check_command() {
    return {"check",
            "Test a bot against the protocol, and list every problem",
            {"BOT", "The bot to test", 1, 1},
            options({{"games", "N",
                      fmt::format("Games to play in one process (default {})", intake::usual_check_games)}},
                    {"zip-charset", "run", "build", "config", "rules", "limits", "lanes", "transcript", "out",
                     "json"}),
            check_one_bot};
}

}  // namespace seabattle::cli
