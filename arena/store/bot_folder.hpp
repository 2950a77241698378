// Copying and hashing the files of a bot that is not trusted.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "arena/support/files.hpp"

namespace seabattle::store {

inline constexpr std::uintmax_t max_bot_bytes = 256 << 20;
inline constexpr int max_bot_files = 20'000;

/// Takes a path within the folder.
using LeaveOut = std::function<bool(const fs::path& entry)>;

/// Copies a folder's files, without `.git`, `__pycache__` and what is left out, into the new folder `target`.
/// Anyone may read the copy, and with `writable` change it. Throws InputError for too much, a link that leads
/// outside, or anything but files, folders and links; that calls the folder `shown`.
void copy_bot_folder(const fs::path& source, const std::string& shown, const fs::path& target, bool writable,
                     const LeaveOut& leave_out = {});

/// The same for one file, which becomes `target`/its name.
void copy_bot_file(const fs::path& file, const fs::path& target, bool writable);

/// Whether the folder, with `other_bytes`, holds more than a bot may. It may be changing meanwhile.
bool is_oversized(const fs::path& folder, std::uintmax_t other_bytes);

/// With every file and folder rounded up to a whole block of 4 KiB.
std::uintmax_t bytes_on_disk(const fs::path& folder);

/// Covers names, contents, run bits and links.
std::string hash_folder(const fs::path& folder);

}  // namespace seabattle::store
