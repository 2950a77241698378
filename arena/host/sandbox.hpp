// Confinement with bubblewrap. docs/reference/sandbox.md says what is and is not contained.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/model/launch.hpp"
#include "arena/support/file_view.hpp"

namespace seabattle::host {

/// Where a confined bot sees its own folder.
inline constexpr const char* own_folder = "/bot";

/// The descriptors that the command expects beyond the usual three.
inline constexpr int sandbox_reply_descriptor = 3;
inline constexpr int sandbox_filter_descriptor = 4;
inline constexpr int sandbox_users_descriptor = 5;
inline constexpr int sandbox_groups_descriptor = 6;

/// A build may write to its folder, and its output goes to stderr.
enum class Task { play, build };

struct SandboxOptions {
    std::vector<std::string>
        hidden;                    ///< Folders to cover up if they lie within something visible, as home is.
    std::optional<unsigned> user;  ///< For root: the user to become, as no process limit binds root.
    Task task = Task::play;
};

/// The /etc/passwd and /etc/group that a bot sees, as some runtimes need to know who they are.
std::string sandbox_users(const SandboxOptions& options);
std::string sandbox_groups(const SandboxOptions& options);

/// The host's files as a confined bot finds them.
FileView sandbox_view(const model::Launch& launch, const std::vector<std::string>& hidden);

/// bubblewrap's arguments. The command writes one blank line once the sandbox stands, before the bot runs,
/// so that the arena can tell its own failure from the bot's.
std::vector<std::string> sandbox_arguments(const model::Launch& launch, const SandboxOptions& options);

}  // namespace seabattle::host
