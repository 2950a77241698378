#include "arena/tools/analyze/analyze.hpp"

#include <fmt/format.h>

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/tools/analyze/heat_map.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

void show_analysis(const Arguments& arguments, const tools::Analysis& found, const std::string& heading = "",
                   Json labels = Json::object()) {
    if (arguments.has("json")) {
        labels.update(tools::heat_map_json(found.rules, found.map));
        print_json(labels);
    } else {
        print(heading + tools::heat_map_text(found.rules, found.map, stdout_style()));
    }
}

void analyze_stored(const Arguments& arguments) {
    for (const char* option : {"rules", "lines", "estimate"}) {
        if (arguments.has(option)) {
            arguments.refuse(option, "does not go with a stored game");
        }
    }
    const contest::StoredGame stored = contest::find_game(arguments.operands[0], arguments.operands[1]);
    const std::optional<std::string> bot = arguments.text("bot");
    const tools::StoredAnalysis found =
        tools::analyze_stored(stored, arguments.integer("move", 0, many),
                              bot ? std::optional(stored.seat_of(user_store(), "bot", *bot)) : std::nullopt);
    const std::string name = stored.names()[found.seat];
    std::string played;
    for (const Cell cell : found.played) {
        played += (played.empty() ? "; it then fired at " : ", ") + cell_name(cell);
    }
    show_analysis(arguments, found.analysis,
                  fmt::format("Game {} after {}, as {} saw it{}\n\n", stored.id,
                              counted(found.moves_before, "move"), printable(name), played),
                  {{"id", stored.id},
                   {"moves_before", found.moves_before},
                   {"by", found.seat},
                   {"bot", name},
                   {"played", found.played}});
}

int analyze_lines(const Arguments& arguments, const tools::AnalyzeRequest& request) {
    std::int64_t errors = 0;
    tools::analyze_lines(request, read_jobs(arguments), [&](const Json& answer) {
        print_json(answer);
        if (answer.contains("error") && errors++ == 0) {
            note("seabattle: " + printable(answer["error"].get<std::string>()));
        }
    });
    if (errors > 1) {
        note(fmt::format("seabattle: {} in all could not be answered; each has an \"error\" in its place",
                         counted(errors, "line")));
    }
    return errors == 0 ? exit_done : exit_bad_input;
}

int analyze(const Arguments& arguments) {
    if (arguments.operands.size() == 2) {
        analyze_stored(arguments);
        return exit_done;
    }
    const tools::AnalyzeRequest request{
        arguments.operands.empty() ? std::nullopt : std::optional<fs::path>(arguments.operands.front()),
        arguments.has("rules") ? read_rules(arguments) : nullptr, arguments.has("estimate")};
    if (std::error_code ignored; arguments.has("move") || arguments.has("bot") ||
                                 (request.file && fs::exists(*request.file / "tournament.db", ignored))) {
        throw InputError(
            "a stored position needs its folder and its game: seabattle analyze DIR ID --move N");
    }
    if (arguments.has("lines")) {
        return analyze_lines(arguments, request);
    }
    show_analysis(arguments, tools::analyze_position(request));
    return exit_done;
}

}  // namespace

Command analyze_command() {
    return {
        "analyze",
        "Count the fleets that fit a position, and show each cell's chance",
        {"[FILE | DIR ID]",
         "A position, or a results folder and a game's id; - is stdin, and none is the empty board", 0, 2},
        options({{"move", "N", "Take a stored game after this many moves (default: before its last)"},
                 {"bot", "NAME", "Take the position as this bot saw it (default: the next to fire)"},
                 {"lines", "", "Answer one position a line, from FILE or stdin, with one JSON object a line"},
                 {"estimate", "",
                  "Estimate the chances, to about a point and many times as fast, in the place of counting"},
                 {"jobs", "N",
                  "With --lines, how many positions are worked on at once (default: one for each core)"}},
                {"rules", "json"}),
        analyze};
}

}  // namespace seabattle::cli
