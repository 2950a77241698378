#include "arena/formats/grades/run.hpp"

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/cli/standings.hpp"

namespace seabattle::cli {
namespace {

int grade_bots(const Arguments& arguments) {
    const games::GamePointer game = read_rules(arguments);
    const formats::GradeRequest request{
        .game = game,
        .settings = read_settings(arguments, *game, *contest::format_named("grades")),
        .bots = arguments.operands,
        .enters_submitted = arguments.has("submitted"),
        .levels = arguments.text("levels"),
        .seed = read_seed(arguments),
        .folder = read_out_folder(arguments),
        .jobs = read_jobs(arguments)};
    return show_played(arguments, formats::grade_bots(Runtime().context(), request));
}

}  // namespace

Command grade_command() {
    return {
        "grade",
        "Find the highest level that each bot beats, and write a gradebook",
        {"[BOT...]", "The bots to grade", 0, many},
        options(contest::format_named("grades")->options(),
                {"rules", "match-length", "seed", "jobs", "lanes", "out", "limits", "transcript", "json"}),
        grade_bots};
}

}  // namespace seabattle::cli
