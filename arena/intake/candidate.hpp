// From the way that a user names a bot to the way that it is started.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "arena/intake/hand_in.hpp"
#include "arena/model/plan.hpp"
#include "arena/store/submissions.hpp"
#include "bots/levels/level_list.hpp"

namespace seabattle::intake {

/// One of the named levels, or such as `skill:40`.
bool is_level(const std::string& name);

/// seabattle-bot, which lies beside this program wherever the two are installed.
fs::path level_program();

/// A bot that has been found, but not yet named, built or given its limits.
struct Candidate {
    std::vector<std::string> names;  ///< Its plain name, then ever fuller ones to tell it from a namesake.
    model::Origin origin = model::Origin::outside;
    store::Manifest manifest;
    fs::path folder;
    bool owns_folder = false;
    bool trusted_limits = false;  ///< The organiser wrote the manifest, so its limits are not capped.
    bool wants_copy = false;      ///< Its author may edit it while it plays.
    std::vector<std::string> readable;
    std::optional<int> version;
    std::string hash;  ///< Under which its files are in the store, once that is known.

    /// The file, folder or URL that named it, if one did.
    std::optional<HandIn> hand_in;
    /// A folder's bot.json, which `manifest` has as it would be mended for a bot that sees everything.
    std::optional<store::Manifest> as_written;

    /// It cannot run where it lies, and has no command until a copy of it has been prepared.
    bool needs_copy() const { return manifest.run.empty(); }

    bool is_same_bot(const Candidate& other) const;
};

/// Takes any of the forms that name a bot; paths are relative to `base`. Throws InputError.
Candidate find_bot(const std::string& given, const fs::path& base, const store::Submissions& submissions);

/// For a hand-in that is to run from a copy.
Candidate copy_candidate(const HandIn& hand_in);

Candidate submitted_candidate(const store::Submissions& submissions, const store::Submission& submission);

/// That one of a name's versions, or the current one. Throws InputError.
store::Submission version_of(const std::vector<store::Submission>& versions, std::optional<int> version);

/// Splits `alice@2` into its name and version.
std::pair<std::string, std::optional<int>> split_version(const std::string& given);

}  // namespace seabattle::intake
