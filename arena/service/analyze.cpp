#include "arena/service/analyze.hpp"

#include "arena/analysis/position_file.hpp"
#include "arena/games/battleship/game.hpp"
#include "arena/games/catalogue.hpp"
#include "protocol/document.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::service {
namespace {

constexpr int position_format = 1;

games::GamePointer game_of_position(const Fields& position) {
    if (const Json* rules = position.find("rules"); rules != nullptr && rules->is_object()) {
        return games::load_game(*rules, position.where() + ": rules", "position");
    }
    const std::vector<std::string> presets = games::preset_names();
    const std::vector<std::string_view> names(presets.begin(), presets.end());
    return games::find_game(presets[position.choice("rules", names).value_or(0)]);
}

}  // namespace

Analysis analyze_position(const AnalyzeRequest& request) {
    const std::string source = request.file == "-" ? "stdin" : printable(request.file.value_or("").string());
    const Json document = request.file ? read_document(*request.file) : Json::object();
    Fields::check_format(document, source, position_format);
    // `fleets` and `covering` are the answers that a file of reference positions carries.
    const Fields fields(document, source, {"format", "rules", "shots", "fleets", "covering"});
    const games::GamePointer game = request.game ? request.game : game_of_position(fields);
    const Rules& rules = games::as_battleship(*game, "analyze").rules();
    analysis::Position position(rules);
    if (const Json* shots = fields.list("shots")) {
        position.hear(analysis::read_position_shots(*shots, rules, source));
    }
    return {rules, position.heat_map()};
}

}  // namespace seabattle::service
