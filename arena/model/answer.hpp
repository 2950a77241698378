// What a player gives back for one request.
#pragma once

#include <chrono>
#include <string_view>

namespace seabattle::model {

struct Answer {
    std::string_view line;  ///< Good until the player's next request.
    std::chrono::nanoseconds took{};
};

}  // namespace seabattle::model
