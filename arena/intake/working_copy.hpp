// A copy of an author's bot, from which it plays while they go on editing the original.
#pragma once

#include "arena/intake/candidate.hpp"

namespace seabattle::intake {

/// Where a results folder keeps them. It is hidden, and so no part of a bot whose folder holds the results.
inline fs::path working_copies(const fs::path& results_folder) {
    return normal_path(results_folder) / ".bots";
}

/// Moves a bot that was named by a file or a folder, and that would run where it lies, to a new copy within
/// `copies`. What its code names beside that file or folder comes along.
void play_from_copy(model::Entrant& bot, const Candidate& candidate, const fs::path& copies);

}  // namespace seabattle::intake
