// Turns the signals that ask a program to end into a stop of its work.
#pragma once

#include "arena/support/stop.hpp"

namespace seabattle::cli {

/// From now on SIGINT, SIGTERM and SIGHUP stop signalled(), so that work can end cleanly. Work that has not
/// ended a moment later is cut off, with exit status 130: within a second of SIGTERM, and five of the others.
void catch_signals();

const StopToken& signalled();

}  // namespace seabattle::cli
