// The JSON type by name alone, for headers.
#pragma once

#include <nlohmann/json_fwd.hpp>

namespace seabattle {

/// The project's one JSON type; it keeps fields in the order written. Include protocol/json.hpp to use it.
using Json = nlohmann::ordered_json;

}  // namespace seabattle
