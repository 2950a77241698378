// Confinement with bubblewrap. docs/sandbox.md says what is and is not contained.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/model/launch.hpp"

namespace seabattle::host {

/// The descriptors that the command expects beyond the usual three.
inline constexpr int sandbox_reply_descriptor = 3;
inline constexpr int sandbox_filter_descriptor = 4;

/// A build may write to its folder, and its output goes to stderr.
enum class Task { play, build };

struct SandboxOptions {
    std::vector<std::string> hidden;  ///< Folders to cover up if they lie within something visible.
    std::optional<unsigned> user;     ///< For root: the user to become, as no process limit binds root.
    Task task = Task::play;
};

/// bubblewrap's arguments. The command writes one blank line once the sandbox stands, before the bot runs,
/// so that the arena can tell its own failure from the bot's.
std::vector<std::string> sandbox_arguments(const model::Launch& launch, const SandboxOptions& options);

}  // namespace seabattle::host
