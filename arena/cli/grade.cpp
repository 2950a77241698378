#include "arena/formats/grades/run.hpp"

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/cli/standings.hpp"
#include "arena/formats/grades/fill.hpp"

namespace seabattle::cli {
namespace {

/// The folder whose games have been played already, if one is named.
std::optional<fs::path> graded_folder(const Arguments& arguments, const formats::GradeRequest& request) {
    if (request.bots.size() == 1 && store::Database::exists(request.bots.front())) {
        for (const char* option : {"out", "levels", "games", "seed", "rules"}) {
            if (arguments.has(option)) {
                arguments.refuse(
                    option, "does not go with a folder that has been graded; `seabattle resume` plays more");
            }
        }
        return request.bots.front();
    }
    const bool is_again = (request.fill || !request.points.empty()) && request.folder &&
                          store::Database::exists(*request.folder);
    return is_again ? request.folder : std::nullopt;
}

int grade_bots(const Arguments& arguments) {
    const games::GamePointer game = read_rules(arguments);
    formats::GradeRequest request{
        .game = game,
        .settings = read_settings(arguments, *game, *contest::format_named("grades")),
        .bots = arguments.operands,
        .enters_submitted = arguments.has("submitted"),
        .levels = arguments.text("levels"),
        .seed = read_seed(arguments),
        .folder = read_out_folder(arguments),
        .jobs = read_jobs(arguments),
        .points =
            arguments.has("points") ? formats::read_points(*arguments.text("points")) : formats::Points()};
    if (std::optional<roster::ClassList> list = read_class_list(arguments, "fill")) {
        const std::size_t column = formats::column_to_fill(*list, arguments.text("column"));
        request.fill = {*std::move(list), column};
    } else if (arguments.has("column")) {
        arguments.refuse("column", "goes with --fill");
    }
    const std::optional<fs::path> graded = graded_folder(arguments, request);
    return show_played(arguments, graded ? formats::rewrite_grades(Runtime(Runtime::Signals::fatal).context(),
                                                                   *graded, request)
                                         : formats::grade_bots(Runtime().context(), request));
}

}  // namespace

Command grade_command() {
    return {"grade",
            "Find the highest level that each bot beats, and write a gradebook",
            {"[BOT... | DIR]", "The bots to grade, or a graded folder whose sheets are to be written again",
             0, many},
            options(contest::format_named("grades")->options(),
                    {"charset", "rules", "match-length", "seed", "jobs", "lanes", "out", "limits",
                     "transcript", "json"}),
            grade_bots};
}

}  // namespace seabattle::cli
