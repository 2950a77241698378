// Reads the plans that earlier releases stored. It alone in the core knows the contest formats of their day.
#pragma once

#include "protocol/json_fwd.hpp"

namespace seabattle::model {

/// Makes a plan of that version of tournament.db into one of the newest. Throws Json::exception.
void upgrade_plan(Json& plan, int version);

}  // namespace seabattle::model
