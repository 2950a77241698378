// Who is on a ladder. It has one bot for each name, and a new version retires the one before.
#pragma once

#include "arena/contest/readmission.hpp"
#include "arena/intake/line_up.hpp"

namespace seabattle::formats {

/// Whether a version was handed in before the ladder closed, although it was stored only later.
using CameInTime = std::function<bool(const store::Submission&)>;

/// The current version of each submitted bot, unless it is on the ladder already or may not enter.
std::vector<intake::Candidate> new_submissions(const intake::Context& context, const model::Plan& plan,
                                               const CameInTime& came_in_time = {});

/// Of one of those, as NAME@VERSION.
std::string versioned_name(const intake::Candidate& candidate);

/// Builds and starts the organiser's own bots. This may take long.
intake::LineUp line_up_named(const intake::Context& context, const host::Job& job, const games::Game& game,
                             const model::Plan& plan, intake::EntryList named);

/// Puts them on the ladder, unless they are on it as they are, and allows for their games. Gives how many
/// entered. It is quick, and the plan may have changed since they were lined up.
int take_places(intake::Listener& listener, model::Plan& plan, const intake::LineUp& newcomers);

/// Takes over where the bots' files are and which are absent, from a copy of the plan that was readmitted.
void take_readmission(model::Plan& plan, const model::Plan& readmitted);

}  // namespace seabattle::formats
