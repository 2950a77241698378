#include "arena/service/analyze.hpp"

#include "arena/cli/options.hpp"
#include "arena/report/heat_map.hpp"
#include "protocol/json.hpp"

namespace seabattle::cli {
namespace {

int analyze(const Arguments& arguments) {
    const service::Analysis found = service::analyze_position(
        {arguments.operands.empty() ? std::nullopt : std::optional<fs::path>(arguments.operands.front()),
         arguments.has("rules") ? read_rules(arguments) : nullptr});
    if (arguments.has("json")) {
        print_json(report::heat_map_json(found.rules, found.map));
    } else {
        print(report::heat_map_text(found.rules, found.map, stdout_style()));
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
