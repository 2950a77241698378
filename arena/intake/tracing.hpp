// Some programs name no line when they crash, unless they were built and started for that.
#pragma once

#include <optional>

#include "arena/host/bot_view.hpp"

namespace seabattle::intake {

/// The same build, made to keep line numbers if it calls a compiler that drops them. The code stays the same.
model::Launch with_line_numbers(model::Launch build);

/// The same bot, started so that a crash prints its stack with lines. Nothing where that would add none.
std::optional<model::Launch> with_stack_traces(const host::BotView& view);

}  // namespace seabattle::intake
