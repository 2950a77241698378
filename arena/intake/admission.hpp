// From a candidate to an entrant: its limits, its build, and the record of its files.
#pragma once

#include "arena/host/host.hpp"
#include "arena/intake/candidate.hpp"

namespace seabattle::intake {

/// How a candidate starts under the organiser's limits and sandbox, which it makes ready if need be.
model::Launch launch_for(const host::Job& job, const Candidate& candidate, const model::Settings& settings);

struct Admission {
    model::Entrant bot;
    std::optional<store::Manifest> decided;  ///< Its commands, if they had to be worked out.
};

/// Builds the candidate if it needs that, and records its files. One that cannot run where it lies runs from
/// a copy in the store. Throws NotPlayable or InputError.
Admission admit(const host::Job& job, const store::Submissions& submissions, Candidate candidate,
                const std::string& name, const model::Settings& settings);

/// Gives a candidate that needs a copy its `hash`, by which is_entrant tells it from a namesake.
void identify(const host::Job& job, const store::Submissions& submissions, Candidate& candidate,
              const model::Settings& settings);

/// Whether the candidate is the very bot that entered as `bot`.
bool is_entrant(const Candidate& candidate, const model::Entrant& bot);

/// Points a stored entrant at where its files are now, and checks that its code is what entered. Says whether
/// it is a level that has changed since; for any other, throws InputError.
bool readmit(const host::Job& job, const store::Submissions& submissions, const fs::path& results_folder,
             model::Entrant& bot);

}  // namespace seabattle::intake
