// Where a bot broke: the line of its source that its runtime or compiler names, and the message that it was
// handling.
#pragma once

#include <span>

#include "arena/host/process.hpp"
#include "arena/intake/causes.hpp"

namespace seabattle::intake {

/// With the end of what was said, and the file and the line if that names one of the bot's own.
model::Fault fault_in(const model::Launch& launch, std::string_view said, Stage stage);

/// The same for a process that was sent those requests, then `last_lines`, and crashed. If it named no line,
/// it is given them again in a way that does.
model::Fault fault_of_crash(const host::Job& job, const model::Launch& launch,
                            std::span<const std::string> requests, const std::string& last_lines,
                            std::string_view said);

/// Such as ` (bot.py, line 14)`, or nothing.
std::string place_text(const model::Fault& fault);

/// Messages that need no reply go with the next request, so any of the last lines may have ended the bot.
/// This plays its `input`, write by write, to new processes to find out which. `ended` is the first one.
std::string fatal_message(const host::Job& job, const model::Launch& launch,
                          std::span<const std::string> input, host::Process& ended);

/// Whether a new process that gets only those requests exits with status 0 at the end of its input.
bool ends_well_after(const host::Job& job, const model::Launch& launch,
                     std::span<const std::string> requests);

/// Whether it has sources, and none of them names any message of the protocol.
bool ignores_protocol(const model::Launch& launch);

}  // namespace seabattle::intake
