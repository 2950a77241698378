// A sitting at the terminal, until the person has had enough.
#pragma once

#include "arena/tools/play/person.hpp"
#include "arena/tools/play/sitting.hpp"

namespace seabattle::tools {

void play_at_terminal(const intake::Context& context, const SittingRequest& request, Preferences preferences);

}  // namespace seabattle::tools
