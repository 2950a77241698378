// Plays a run of practice games: with a bot on its entrant's machine, or with an upload that is not entered.
#pragma once

#include "arena/site/practice/run.hpp"
#include "arena/site/practice/sessions.hpp"

namespace seabattle::site {

/// An upload begins no further game once its games have had the machine for this long.
inline constexpr host::Seconds most_trial_time{120};

void play_remote_bot(const SessionSide& side, PracticeRun& run);

/// Builds and checks it as an upload would be, confined and out of sight of `folder`.
void play_upload(const intake::Context& context, PracticeRun& run, const fs::path& file,
                 const fs::path& folder);

}  // namespace seabattle::site
