#include "arena/formats/grades/run.hpp"

#include <fmt/format.h>

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/cli/standings.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

std::vector<std::string> read_levels(const Arguments& arguments) {
    std::vector<std::string> levels;
    const std::optional<std::string> list = arguments.text("levels");
    for (std::size_t from = 0; list && from <= list->size();) {
        const std::size_t comma = std::min(list->find(',', from), list->size());
        levels.push_back(lower_case(trimmed(list->substr(from, comma - from))));
        from = comma + 1;
    }
    return levels;
}

int grade_bots(const Arguments& arguments) {
    const games::GamePointer game = read_rules(arguments);
    const formats::GradeRequest request{
        .game = game,
        .settings = read_settings(arguments, *game, formats::usual_grading_games),
        .bots = arguments.operands,
        .enters_submitted = arguments.has("submitted"),
        .levels = read_levels(arguments),
        .seed = read_seed(arguments),
        .folder = read_out_folder(arguments),
        .jobs = read_jobs(arguments),
        .match_length_chosen = arguments.has("match-length")};
    return show_played(arguments, formats::grade_bots(Runtime().context(), request));
}

}  // namespace

Command grade_command() {
    return {
        "grade",
        "Find the highest level that each bot beats, and write a gradebook",
        {"[BOT...]", "The bots to grade", 0, many},
        options(
            {{"submitted", "", "Grade every submitted bot, and list the hand-ins that never got in"},
             {"levels", "LIST",
              "The levels to beat (default easy,medium,hard; in dice and the duel, random,expert)"},
             {"games", "N",
              fmt::format("The most games against each level (default {})", formats::usual_grading_games)}},
            {"rules", "match-length", "seed", "jobs", "lanes", "out", "limits", "transcript", "json"}),
        grade_bots};
}

}  // namespace seabattle::cli
