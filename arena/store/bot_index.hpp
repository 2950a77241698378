// bots.json: every version of every submitted bot, the hand-ins that were refused, and the roster.
// docs/reference/files.md has the format.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "arena/store/manifest.hpp"
#include "arena/store/roster.hpp"

namespace seabattle::store {

/// What is kept of any hand-in. All but `name` and `submitted` are empty in a store of format 1.
struct Attempt {
    std::string name;
    std::string original_name;  ///< As it was handed in, if that was no legal name. Untrusted.
    std::string note;
    std::string submitted;  ///< UTC, as 2026-01-31T12:00:00Z.
};

struct Submission : Attempt {
    int version = 0;
    std::string hash;  ///< Of its stored files, after the build.
    Manifest manifest;
    std::string source_hash;                 ///< Of its files before the build, and its commands.
    std::string content_hash;                ///< Of what those files hold, whatever they are called.
    bool is_chosen = false;                  ///< Its entrant has put it back in the place of a later one.
    std::vector<std::string> former_labels;  ///< As NAME@VERSION, if it has been renamed or moved.

    std::string label() const { return name + "@" + std::to_string(version); }
};

/// Of one name's versions, the oldest first: the one that plays, which is the chosen one or else the latest.
const Submission& current_among(std::span<const Submission> versions);

struct Refusal : Attempt {
    std::vector<std::string> problems;
    std::optional<int> playing;  ///< The name's latest version at the time.
    bool is_last = true;         ///< Nothing has been handed in under the name since.
};

struct BotIndex {
    std::vector<Submission> versions;  ///< By name, and then version.
    std::vector<Refusal> refusals;     ///< The oldest first.
    std::map<std::string, int> last_version;
    Roster roster;

    std::span<Submission> versions_of(const std::string& name);

    /// The version that was once called NAME@VERSION, and is no longer. Null if there is none.
    const Submission* moved_version(const std::string& label, const std::string& hash) const;

    /// Gives the roster an entry for each name that has only versions or refusals.
    void complete_roster();
};

/// Makes that one of a name's versions the current one. Any other number stands for the latest.
void mark_chosen(std::span<Submission> versions, int version);

/// Takes any released format. Throws an InputError that names the file.
BotIndex read_bot_index(const fs::path& file);
std::string bot_index_text(const BotIndex& index);

Json attempt_json(const Attempt& attempt);
Json refusal_json(const Refusal& refusal);

}  // namespace seabattle::store
