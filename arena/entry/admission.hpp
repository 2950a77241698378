#pragma once

#include <span>
#include <vector>

#include "arena/entry/candidate.hpp"
#include "arena/host/host.hpp"

namespace seabattle::entry {

struct Terms {
    const store::Settings& settings;

    /// Where the organiser did not choose a limit, an author's own folder may ask for more than the default.
    bool startup_chosen = true;
    bool memory_chosen = true;
};

/// How a candidate starts under the organiser's limits and sandbox, which it makes ready if need be.
host::Launch launch_for(host::Host& host, const Candidate& candidate, const Terms& terms);

/// Builds the candidate if it asks for that, and records its files. Throws BuildFailed.
store::Entrant admit(host::Host& host, const Candidate& candidate, const std::string& name,
                     const Terms& terms);

/// Whether the candidate is the very bot that entered as `bot`.
bool is_entrant(const Candidate& candidate, const store::Entrant& bot);

/// Points a stored entrant at the built-in bots and the store as they are now, and checks that it is the bot
/// that entered. Says whether it is a level that has changed since; for any other, throws InputError.
bool readmit(host::Host& host, store::Entrant& bot);

}  // namespace seabattle::entry
