// Finds the --allow-read that shows a confined bot a tool which is on the organiser's PATH.
#pragma once

#include <optional>
#include <string>

#include "arena/host/host.hpp"
#include "arena/model/launch.hpp"

namespace seabattle::intake {

/// Such as `cargo is at /home/me/.cargo/bin/cargo, which the sandbox hides; add --allow-read ...`. Nothing
/// unless the tool is there, and hidden from this launch.
std::optional<std::string> hidden_tool_cure(const host::Job& job, const model::Launch& launch,
                                            const std::string& tool);

}  // namespace seabattle::intake
