// The bots that have been submitted, in all their versions. docs/reference/files.md has the format.
#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "arena/store/bot_index.hpp"

namespace seabattle::store {

/// The store of submitted bots: an index, and each version's files under their hash. Any number of
/// processes and threads may use it at once. Only its owner can read it.
class Submissions {
public:
    /// Nothing is made until something is stored.
    explicit Submissions(fs::path home) : home_(std::move(home)) {}

    /// $SEABATTLE_HOME, or seabattle under the XDG data folder.
    static fs::path usual_home();

    const fs::path& home() const { return home_; }
    fs::path folder(const std::string& hash) const { return home_ / "files" / hash; }

    /// All of it, as it is now. It is parsed again only when the file has changed.
    std::shared_ptr<const BotIndex> index() const;

    /// Edits the index in one step. Nothing is changed if `edit` throws.
    void change(const std::function<void(BotIndex&)>& edit) const;

    /// Every version, by name and then version.
    std::vector<Submission> all() const;

    /// The name as the store spells it, in whichever Unicode normal form, or what it has been renamed to. A
    /// new name is composed.
    std::string spelling_of(const std::string& name) const;

    /// What it is called now, and then all that it has been called.
    std::vector<std::string> names_of(const std::string& name) const;

    /// Every version of one name, in any spelling, the oldest first.
    std::vector<Submission> versions_of(const std::string& name) const;

    /// Whether a bot of this name was ever stored here, even if it has been removed since.
    bool has_held(const std::string& name) const { return index()->last_version.contains(spelling_of(name)); }

    /// The version of each name that plays.
    std::vector<Submission> current() const;

    /// Text that changes whenever the index does.
    std::string stamp() const { return file_stamp(home_ / "bots.json").value_or(""); }

    /// The room that a name's versions take on the disk.
    std::uintmax_t bytes_of(const std::string& name) const;

    /// The last few of each name, the oldest first.
    std::vector<Refusal> refusals() const { return index()->refusals; }

    /// A private place from which files move into the store in one step.
    fs::path staging_area() const;

    /// Moves a staged folder in under a hash of the caller's, unless that one is there already.
    void keep_files(const fs::path& staged, const std::string& hash) const;

    /// Moves a staged folder in as the name's next version, unless its current one has the same files
    /// and commands. Fills in the version, the hash and the time.
    struct Addition {
        Submission version;
        bool unchanged = false;
    };
    Addition add(Submission bot, const fs::path& staged) const;

    /// Makes a version the current one, until the next is added. Throws InputError if there is none such.
    void choose(const std::string& name, int version) const;

    /// Fills in the time and the version that plays.
    Refusal note_refusal(Attempt attempt, const std::vector<std::string>& problems) const;

    /// Records that a tournament needs these files, which then outlast the bot's removal.
    void note_use(const std::string& hash, const fs::path& tournament) const;

    /// Forgets one version or all of a name with its refusals. A version number is never given out again.
    struct Removal {
        int versions = 0;
        int kept_for_tournaments = 0;
    };
    Removal remove(const std::string& name, std::optional<int> version) const;

    /// Forgets the versions, of one name or of all, that are neither current nor ranked in any tournament.
    /// Gives how many.
    int remove_retired(const std::optional<std::string>& name) const;

    /// Deletes the files of removed bots, unless an unfinished tournament still plays them. Gives how many
    /// bots'.
    int prune() const;

private:
    /// Makes the store if need be, and closes one that an older version left open to others.
    void secure() const;

    void write_index(BotIndex index) const;
    void move_in(const fs::path& staged, const std::string& hash) const;
    void delete_files(const std::string& hash) const;

    fs::path home_;
    mutable std::mutex mutex_;
    mutable std::string index_stamp_;
    mutable std::shared_ptr<const BotIndex> index_;
    mutable std::map<std::string, std::uintmax_t> bytes_;  ///< By hash.
};

}  // namespace seabattle::store
