// Turns the signals that ask a program to end into a stop of its work.
#pragma once

#include "arena/support/stop.hpp"

namespace seabattle::cli {

/// From now on SIGINT, SIGTERM and SIGHUP only stop signalled().
void catch_signals();

const StopToken& signalled();

}  // namespace seabattle::cli
