// Finds the --allow-read that shows a confined bot a tool which is on the organiser's PATH.
#pragma once

#include <optional>
#include <string>

#include "arena/host/bot_view.hpp"
#include "arena/host/host.hpp"

namespace seabattle::intake {

/// For the organiser alone. Such as `cargo is at /home/me/.cargo/bin/cargo, which the sandbox hides; add
/// --allow-read ...`, or nothing. A path is judged by its spelling, and not looked at.
std::string hidden_tool_advice(const host::Job& job, const host::BotView& view, const std::string& tool);

}  // namespace seabattle::intake
