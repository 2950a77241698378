// What a player gives back for one request, and what it leaves behind when it fails.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "protocol/value.hpp"

namespace seabattle::model {

struct Answer {
    std::string_view line;  ///< Good until the player's next request.
    std::chrono::nanoseconds took{};
    const wire::Value* entry = nullptr;  ///< In place of the line, one reply of a batch.
    std::chrono::nanoseconds shared{};   ///< The rest of its batch's time, which may have been its own too.
};

/// Both are untrusted, and may be empty.
struct Traces {
    std::string line;         ///< The reply at fault.
    std::string stderr_tail;  ///< The end of its stderr.
};

}  // namespace seabattle::model
