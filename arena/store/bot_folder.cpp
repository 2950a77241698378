#include "arena/store/bot_folder.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <vector>

#include "arena/support/file_view.hpp"
#include "arena/support/hash.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::store {
namespace {

bool has_run_bit(const fs::path& file) {
    return (fs::status(file).permissions() & fs::perms::owner_exec) != fs::perms::none;
}

[[noreturn]] void refuse_entry(const fs::path& shown, std::string_view problem) {
    throw InputError(fmt::format("{} {}", printable(shown.string()), problem));
}

[[noreturn]] void refuse_size(const fs::path& shown) {
    refuse_entry(shown, fmt::format("is too large: a bot may have {} MiB in {} files", max_bot_bytes >> 20,
                                    with_commas(max_bot_files)));
}

void require_access(const fs::path& path, const fs::path& shown, int mode) {
    if (access(path.c_str(), mode) != 0) {
        if (errno != EACCES) {
            throw fs::filesystem_error("cannot read", path, {errno, std::generic_category()});
        }
        refuse_entry(shown, "cannot be read: permission denied");
    }
}

/// Sorted, so that a folder comes before what it holds. Links are not followed.
std::vector<fs::path> list_entries(const fs::path& folder, const fs::path& shown,
                                   const LeaveOut& leave_out = {}) {
    std::vector<fs::path> entries;
    std::uintmax_t bytes = 0;
    require_access(folder, shown, R_OK | X_OK);
    for (auto entry = fs::recursive_directory_iterator(folder); entry != fs::recursive_directory_iterator();
         ++entry) {
        if (entry->path().filename() == ".git" || entry->path().filename() == "__pycache__" ||
            (leave_out && leave_out(entry->path().lexically_relative(folder)))) {
            entry.disable_recursion_pending();
            continue;
        }
        if (!entry->is_symlink()) {
            require_access(*entry, shown / entry->path().lexically_relative(folder),
                           entry->is_directory() ? R_OK | X_OK : R_OK);
            bytes += entry->is_regular_file() ? entry->file_size() : 0;
        }
        entries.push_back(entry->path().lexically_relative(folder));
        if (bytes > max_bot_bytes || std::ssize(entries) > max_bot_files || entry.depth() > 64) {
            refuse_size(shown);
        }
    }
    std::sort(entries.begin(), entries.end());
    return entries;
}

/// The size of each entry, or 0 for what is no file, until `visit` says false. What vanishes is passed over.
void visit_sizes(const fs::path& folder, const std::function<bool(std::uintmax_t)>& visit) {
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code not_a_file;
        const std::uintmax_t size = entry->is_symlink(not_a_file) ? 0 : entry->file_size(not_a_file);
        if (!visit(not_a_file ? 0 : size)) {
            return;
        }
    }
}

void open_up(const fs::path& path, bool runnable, bool writable) {
    fs::permissions(path, static_cast<fs::perms>(0644 | (runnable ? 0111 : 0) | (writable ? 0022 : 0)));
}

void copy_link(const fs::path& root, const fs::path& entry, const fs::path& shown, const fs::path& target) {
    const FileView view = FileView::of_folder(root);
    const std::optional<fs::path> real = view.find(entry);
    if (!real) {
        refuse_entry(shown / entry, fmt::format("is a link to {}, which is {}; put a real copy there",
                                                printable(fs::read_symlink(root / entry).string()),
                                                view.beyond(entry) ? "outside the bot's folder" : "missing"));
    }
    // Made relative, so that it still leads inside wherever the copy goes.
    fs::create_symlink(real->lexically_relative((root / entry).parent_path()), target / entry);
}

}  // namespace

void copy_bot_folder(const fs::path& source, const std::string& shown, const fs::path& target, bool writable,
                     const LeaveOut& leave_out) {
    const fs::path root = fs::canonical(source);
    const std::vector<fs::path> entries = list_entries(root, shown, leave_out);
    fs::create_directory(target);
    open_up(target, true, writable);
    for (const fs::path& entry : entries) {
        const fs::file_status status = fs::symlink_status(root / entry);
        if (fs::is_symlink(status)) {
            copy_link(root, entry, shown, target);
        } else if (fs::is_directory(status)) {
            fs::create_directory(target / entry);
            open_up(target / entry, true, writable);
        } else if (fs::is_regular_file(status)) {
            copy_plain_file(root / entry, target / entry);
            open_up(target / entry, has_run_bit(root / entry), writable);
        } else {
            refuse_entry(shown / entry, "is not a file, a folder or a link; remove it");
        }
    }
}

void copy_bot_file(const fs::path& file, const fs::path& target, bool writable) {
    require_access(file, file.filename(), R_OK);
    if (fs::file_size(file) > max_bot_bytes) {
        refuse_size(file.filename());
    }
    fs::create_directory(target);
    open_up(target, true, writable);
    copy_plain_file(file, target / file.filename());
    open_up(target / file.filename(), has_run_bit(file), writable);
}

bool is_oversized(const fs::path& folder, std::uintmax_t other_bytes) {
    std::uintmax_t bytes = other_bytes;
    int count = 0;
    visit_sizes(folder, [&](std::uintmax_t size) {
        bytes += size;
        return bytes <= max_bot_bytes && ++count <= max_bot_files;
    });
    return bytes > max_bot_bytes || count > max_bot_files;
}

std::uintmax_t bytes_on_disk(const fs::path& folder) {
    constexpr std::uintmax_t block = 4'096;
    std::uintmax_t bytes = 0;
    visit_sizes(folder, [&](std::uintmax_t size) {
        bytes += std::max<std::uintmax_t>((size + block - 1) / block, 1) * block;
        return true;
    });
    return bytes;
}

std::string hash_folder(const fs::path& folder) {
    std::string listing;
    for (const fs::path& entry : list_entries(folder, "the bot")) {
        const fs::path path = folder / entry;
        const std::string content = fs::is_symlink(path) ? "link " + fs::read_symlink(path).string()
                                    : fs::is_directory(path)
                                        ? "folder"
                                        : (has_run_bit(path) ? "program " : "file ") + hash_file(path);
        listing += entry.string() + '\0' + content + '\0';
    }
    return hash_text(listing);
}

}  // namespace seabattle::store
