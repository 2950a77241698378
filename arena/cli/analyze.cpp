#include "arena/cli/heat_map.hpp"
#include "arena/cli/options.hpp"
#include "arena/cli/position.hpp"
#include "arena/games/battleship/game.hpp"
#include "arena/games/catalogue.hpp"
#include "protocol/document.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

constexpr int position_format = 1;

/// --rules overrides the position's own, as a flag overrides a config file.
games::GamePointer position_game(const Arguments& arguments, const Fields& position) {
    const Json* rules = position.find("rules");
    if (rules == nullptr || arguments.has("rules")) {
        return read_rules(arguments);
    }
    if (rules->is_object()) {
        return games::load_game(*rules, position.where() + ": rules", "position");
    }
    const std::vector<std::string> presets = games::preset_names();
    const std::vector<std::string_view> names(presets.begin(), presets.end());
    return games::find_game(presets[*position.choice("rules", names)]);
}

Json analysis_json(const Rules& rules, const Analysis& analysis) {
    Json rows = Json::array();
    for (int y = 0; y < rules.height; ++y) {
        const auto row = analysis.chances.begin() + rules.index({0, y});
        rows.push_back(std::vector<double>(row, row + rules.width));
    }
    Json json{{"rules", rules.name},
              {"exact", analysis.exact},
              {"fleets", fleets_text(analysis)},
              {"probability", rows},
              {"best", or_null(analysis.best)}};
    if (!analysis.exact) {
        json["samples"] = analysis.samples;
        json["effective_samples"] = analysis.effective_samples;
    }
    return json;
}

int analyze(const Arguments& arguments) {
    const std::string file = arguments.operands.empty() ? "" : arguments.operands.front();
    const std::string source = file == "-" ? "stdin" : printable(file);
    const Json document = arguments.operands.empty() ? Json::object() : read_document(file);
    Fields::check_format(document, source, position_format);
    // `fleets` and `covering` are the answers that a file of reference positions carries.
    const Fields position(document, source, {"format", "rules", "shots", "fleets", "covering"});
    const games::GamePointer game = position_game(arguments, position);
    const Rules& rules = games::as_battleship(*game, "analyze").rules();
    const Json* shots = position.list("shots");
    const Analysis analysis = analyze_position(
        rules, shots == nullptr ? std::vector<Event>() : read_position_shots(*shots, rules, source));
    if (arguments.has("json")) {
        print_json(analysis_json(rules, analysis));
    } else {
        print(draw_heat_map(rules, analysis, stdout_style()));
    }
    return exit_done;
}

}  // namespace

Command analyze_command() {
    return {"analyze",
            "Count the fleets that fit a position, and show each cell's chance",
            {"[FILE]", "A position; - is stdin, and none is the empty board", 0, 1},
            options({}, {"rules", "json"}),
            analyze};
}

}  // namespace seabattle::cli
