// Reading and writing whole files, paths, and scratch folders.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/json_fwd.hpp"

namespace seabattle {

namespace fs = std::filesystem;

/// The whole file; `-` is stdin. Throws InputError if it cannot be read or is longer than `limit` bytes.
/// That calls it `shown`, or else by its path.
std::string read_file(const fs::path& path, std::size_t limit = std::string::npos, std::string shown = "");

/// The first bytes of a plain file; nothing for a link or anything else.
std::string file_start(const fs::path& path, std::size_t bytes);

/// What a folder holds, sorted; nothing if it cannot be read.
std::vector<fs::path> entries_of(const fs::path& folder);

/// A JSON file that a person wrote: UTF-8 or UTF-16, perhaps with comments. Throws InputError.
Json read_document(const fs::path& path, std::string shown = "");

/// JSON that the arena wrote, and that may have been damaged since. Throws an InputError that starts with
/// `source`.
Json parse_stored_json(std::string_view text, const std::string& source);

enum class Readers { anyone, owner };

/// Replaces the file in one step, so that a reader or a crash never sees half of it.
void write_file(const fs::path& path, std::string_view content, Readers readers = Readers::anyone);

/// Replaces `target`. Unlike fs::copy_file, it calls a full disk by its name.
void copy_plain_file(const fs::path& source, const fs::path& target);

/// Waits until a file's bytes, or the names in a folder, would outlast a power cut.
void sync_to_disk(const fs::path& path);

/// Takes every right on it from other users, if it is there and the caller may.
void make_private(const fs::path& path);
/// The same for a folder, which is made if need be.
void make_private_folder(const fs::path& folder);

/// On the disk of that folder, or of the nearest above it that exists.
std::uintmax_t free_bytes(fs::path folder);

/// Text that changes whenever the file does, or nothing if there is no such file.
std::optional<std::string> file_stamp(const fs::path& path);

/// Absolute, without `.`, `..` or a slash at the end. Links stay as they are, unless a `..` passes through
/// one.
fs::path normal_path(const fs::path& path);

/// Whether `path` is `folder` or lies below it. Both must be absolute and normal.
bool is_within(const fs::path& path, const fs::path& folder);

/// Throws std::system_error for `errno`, starting with `action`.
[[noreturn]] void throw_errno(const std::string& action);

/// False only for an error that a file's name, kind or rights can cause.
bool is_machine_failure(const std::error_code& code);

/// A new private folder, removed with all that it holds at the end of its scope.
class ScratchFolder {
public:
    explicit ScratchFolder(const fs::path& parent = fs::temp_directory_path());
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

}  // namespace seabattle
