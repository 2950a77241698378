#include "protocol/json.hpp"

namespace seabattle {

void to_json(Json& json, const Cell& cell) {
    json = Json::array({cell.x, cell.y});
}

void from_json(const Json& json, Cell& cell) {
    cell = {json.at(0).get<int>(), json.at(1).get<int>()};
}

std::string json_text(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace seabattle
