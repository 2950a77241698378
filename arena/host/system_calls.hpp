// The system calls that a bot may not make.
#pragma once

#include <string>

namespace seabattle::host {

/// A seccomp program that keeps a bot in its process group, so that it can be paused and ended whole, and
/// closes the ways around the sandbox or around --strict-cpu. Empty for a bot that is under neither.
const std::string& system_call_filter(bool confined, bool strict_cpu);

}  // namespace seabattle::host
