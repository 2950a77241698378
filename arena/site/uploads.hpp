// What entrants have uploaded to a ladder, and what became of it. docs/reference/files.md has the format.
#pragma once

#include <cstdint>
#include <ctime>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "arena/support/descriptor.hpp"
#include "arena/support/files.hpp"
#include "protocol/json.hpp"

namespace seabattle::site {

/// `checking` is never stored, so a check that a kill cuts short begins again.
enum class UploadState { queued, checking, accepted, rejected };

struct Upload {
    std::int64_t id = 0;  ///< From 1, in the order of arrival.
    std::string name;     ///< Of the entrant.
    std::string file;     ///< As they called it.
    std::uint64_t bytes = 0;
    std::time_t received = 0;
    UploadState state = UploadState::queued;
    std::vector<std::string> problems;  ///< Printable, as is all that follows.
    std::vector<std::string> warnings;
    std::string build_output;
    Json faults = Json::array();  ///< As report::faults_json().
    std::string twins;            ///< Names others with the same content, and so is for the organiser alone.
    std::optional<int> version;
    bool unchanged = false;

    bool is_settled() const { return state == UploadState::accepted || state == UploadState::rejected; }
};

/// All but `twins`.
Json upload_json(const Upload& upload);

/// A file on its way in. Nothing of it stays, unless it is kept.
class UploadDraft {
public:
    /// `file` must be a plain name.
    UploadDraft(const fs::path& parent, const std::string& file);

    void add(std::string_view bytes) const;
    const fs::path& path() const { return path_; }

private:
    friend class UploadFolder;

    ScratchFolder scratch_;
    fs::path path_;
    Descriptor file_;
};

/// Adds the uploads that are new on the disk, and reads those again that were not settled.
void read_uploads(const fs::path& ladder, std::map<std::int64_t, Upload>& uploads);

fs::path upload_input_file(const fs::path& ladder, std::int64_t id);

/// One process at a time has a ladder's uploads. Its threads may work on different ones at once.
class UploadFolder {
public:
    /// Deletes the drafts that a kill has left. Throws InputError if another process has them.
    explicit UploadFolder(const fs::path& ladder);

    const fs::path& path() const { return folder_; }
    fs::path file_of(const Upload& upload) const;

    /// Once this returns, neither a kill nor a power cut loses the upload.
    void keep(const UploadDraft& draft, const Upload& upload) const;

    /// `input` repeats its fault, and is kept for as long as its file.
    void save_verdict(const Upload& upload, const std::string& input) const;
    void delete_file(const Upload& upload) const;

private:
    fs::path folder_;
    Descriptor lock_;
};

}  // namespace seabattle::site
