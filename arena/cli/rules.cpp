#include "arena/cli/options.hpp"
#include "arena/games/catalogue.hpp"
#include "arena/games/rules_file.hpp"
#include "protocol/json.hpp"

namespace seabattle::cli {
namespace {

int show_rules(const Arguments& arguments) {
    if (!arguments.operands.empty()) {
        const games::GamePointer game = games::load_rules(arguments.operands.front());
        if (arguments.has("json")) {
            print_json(game->rules_json());
        } else {
            print(game->describe());
        }
        return exit_done;
    }
    std::vector<std::vector<std::string>> rows{{"Preset", "Rules"}};
    Json presets = Json::array();
    for (const std::string& name : games::preset_names()) {
        const games::GamePointer game = games::find_game(name);
        rows.push_back({name, game->summary()});
        presets.push_back(game->rules_json());
    }
    if (arguments.has("json")) {
        print_json({{"presets", presets}});
    } else {
        print(format_table(rows, "l", stdout_style()));
    }
    return exit_done;
}

}  // namespace

Command rules_command() {
    return {"rules",
            "List the presets, or show one rule set",
            {"[NAME|FILE]", "A preset or a rules file", 0, 1},
            options({}, {"json"}),
            show_rules};
}

}  // namespace seabattle::cli
