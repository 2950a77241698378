// The bots that have been submitted, in all their versions. docs/storage.md has the format.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "arena/store/manifest.hpp"

namespace seabattle::store {

struct Submission {
    std::string name;
    int version = 0;
    std::string hash;
    std::string submitted;  ///< UTC, as 2026-01-31T12:00:00Z.
    Manifest manifest;
};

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

    /// Every version, by name and then version.
    std::vector<Submission> all() const;

    /// Every version of one name, the oldest first.
    std::vector<Submission> versions_of(const std::string& name) const;

    /// The latest version of each name.
    std::vector<Submission> latest() const;

    /// A private place from which files move into the store in one step.
    fs::path staging_area() const;

    /// Moves a staged folder in, and gives its hash.
    std::string keep_files(const fs::path& staged) const;

    /// Moves a staged folder in as the name's next version.
    Submission add(const std::string& name, const fs::path& staged, const Manifest& manifest) const;

    /// Records that a tournament needs these files, which then outlast the bot's removal.
    void note_use(const std::string& hash, const fs::path& tournament) const;

    /// Forgets one version or all of a name. A version number is never given out again.
    struct Removal {
        int versions = 0;
        int kept_for_tournaments = 0;
    };
    Removal remove(const std::string& name, std::optional<int> version) const;

    /// Deletes the files of removed bots, unless an unfinished tournament needs them. Gives how many bots'.
    int prune() const;

private:
    struct Index {
        std::vector<Submission> versions;
        std::map<std::string, int> last_version;
    };

    /// Parsed again only when the file has changed, as a tournament looks up every one of its bots.
    std::shared_ptr<const Index> read_index() const;

    /// Makes the store if need be, and closes one that an older version left open to others.
    void secure() const;

    void write_index(const Index& index) const;
    std::string move_in(const fs::path& staged) const;
    void delete_files(const std::string& hash) const;

    fs::path home_;
    mutable std::mutex mutex_;
    mutable std::string index_stamp_;
    mutable std::shared_ptr<const Index> index_;
};

}  // namespace seabattle::store
