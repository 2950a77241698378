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
inline constexpr int sandbox_users_descriptor = 5;
inline constexpr int sandbox_groups_descriptor = 6;

/// A build may write to its folder, and its output goes to stderr.
enum class Task { play, build };

struct SandboxOptions {
    std::vector<std::string> hidden;  ///< Folders to cover up if they lie within something visible.
    std::optional<unsigned> user;     ///< For root: the user to become, as no process limit binds root.
    Task task = Task::play;
};

/// The /etc/passwd and /etc/group that a bot sees, as some runtimes need to know who they are.
std::string sandbox_users(const SandboxOptions& options);
std::string sandbox_groups(const SandboxOptions& options);

/// Whether the bot can get at a file of the host, by the same path.
bool is_in_sight(const model::Launch& launch, const std::string& file);

/// Where the bot's PATH has this program, if the bot can see it there.
std::optional<std::string> program_in_sight(const model::Launch& launch, const std::string& program);

/// bubblewrap's arguments. The command writes one blank line once the sandbox stands, before the bot runs,
/// so that the arena can tell its own failure from the bot's.
std::vector<std::string> sandbox_arguments(const model::Launch& launch, const SandboxOptions& options);

}  // namespace seabattle::host
