// The system calls that a bot may not make.
#pragma once

#include <string>

namespace seabattle::host {

/// A seccomp program that keeps a bot in its process group and on its core, so that it can be paused and
/// ended whole. For a confined bot it also closes the ways around the sandbox.
const std::string& system_call_filter(bool confined);

}  // namespace seabattle::host
