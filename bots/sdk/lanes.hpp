// Many matches in one process, each in a lane with a responder of its own. docs/reference/lanes.md has the
// protocol.
#pragma once

#include <functional>
#include <memory>

#include "bots/sdk/line_loop.hpp"

namespace seabattle::sdk {

/// How many matches a process offers to keep apart at once. Their bots must share nothing that changes.
struct Lanes {
    int count = 128;
};

using ResponderFactory = std::function<std::unique_ptr<Responder>()>;

/// Offers the lanes, and makes a new responder at each `hello`. It serves plain messages too, as the arena
/// may decline.
std::unique_ptr<Responder> lanes_responder(ResponderFactory make_responder, Lanes lanes = {});

}  // namespace seabattle::sdk
