#include "arena/support/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "arena/support/descriptor.hpp"
#include "arena/support/unicode.hpp"
#include "protocol/document.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle {

namespace {

void throw_if_machine_failed(const std::string& action) {
    if (is_machine_failure({errno, std::generic_category()})) {
        throw_errno(action);
    }
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit, std::string shown) {
    shown = shown.empty() ? printable(path.string()) : shown;
    const Descriptor file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::string content;
    std::array<char, 1 << 16> block;
    while (content.size() <= limit) {
        const ssize_t count = file ? read(file.get(), block.data(), block.size()) : -1;
        if (count == 0) {
            return content;
        }
        if (count > 0) {
            content.append(block.data(), count);
        } else if (errno != EINTR) {
            throw_if_machine_failed("cannot read " + shown);
            throw InputError(fmt::format("cannot read {}: {}", shown, std::strerror(errno)));
        }
    }
    throw InputError(fmt::format("{}: larger than the limit of {} bytes", shown,
                                 with_commas(static_cast<std::int64_t>(limit))));
}

std::string file_start(const fs::path& path, std::size_t bytes) {
    std::error_code error;
    const std::uintmax_t size = fs::is_symlink(path, error) ? 0 : fs::file_size(path, error);
    std::string start(error ? 0 : std::min<std::uintmax_t>(bytes, size), '\0');
    if (!start.empty()) {
        const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
        const ssize_t count = file ? read(file.get(), start.data(), start.size()) : -1;
        if (count < 0) {
            throw_if_machine_failed("cannot read " + printable(path.string()));
        }
        start.resize(std::max<ssize_t>(0, count));
    }
    return start;
}

std::uintmax_t free_bytes(fs::path folder) {
    for (folder = normal_path(folder); !file_stamp(folder) && folder.has_relative_path();) {
        folder = folder.parent_path();
    }
    return fs::space(folder).available;
}

std::vector<fs::path> entries_of(const fs::path& folder) {
    std::error_code error;
    std::vector<fs::path> entries{fs::directory_iterator(folder, error), fs::directory_iterator()};
    if (is_machine_failure(error)) {
        throw std::system_error(error, "cannot read " + printable(folder.string()));
    }
    std::ranges::sort(entries);
    return entries;
}

Json read_document(const fs::path& path, std::string shown) {
    shown = !shown.empty() ? shown : path == "-" ? "stdin" : printable(path.string());
    return parse_json(text_of_file(read_file(path, max_document_bytes, shown), shown), shown);
}

Json parse_stored_json(std::string_view text, const std::string& source) {
    // Copying a value recurses, so the depth must be held down while it is read.
    const auto shallow = [&](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
        if (depth > max_document_depth) {
            throw InputError(source + " is damaged: it is nested too deeply");
        }
        return true;
    };
    try {
        return Json::parse(text, shallow);
    } catch (const Json::exception& error) {
        throw InputError(fmt::format("{} is damaged: {}", source, printable(error.what(), 120)));
    }
}

void write_file(const fs::path& path, std::string_view content, Readers readers) {
    const fs::path draft =
        path.parent_path() / fmt::format(".{}.{}.draft", path.filename().string(), gettid());
    const Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC,
                               readers == Readers::owner ? 0600 : 0666));
    if (!file || !file.write_all(content) || fsync(file.get()) != 0 ||
        rename(draft.c_str(), path.c_str()) != 0) {
        const int cause = errno;
        unlink(draft.c_str());
        errno = cause;
        throw_errno("cannot write " + printable(path.string()));
    }
}

void copy_plain_file(const fs::path& source, const fs::path& target) {
    const Descriptor from(open(source.c_str(), O_RDONLY | O_CLOEXEC));
    const Descriptor to(from ? open(target.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600) : -1);
    std::array<char, 1 << 16> block;
    while (const ssize_t count = to ? read(from.get(), block.data(), block.size()) : -1) {
        if (count < 0 || !to.write_all({block.data(), static_cast<std::size_t>(count)})) {
            throw fs::filesystem_error("cannot copy", source, target, {errno, std::generic_category()});
        }
    }
    fs::permissions(target, fs::status(source).permissions() & fs::perms::all);
}

void sync_to_disk(const fs::path& path) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file || fsync(file.get()) != 0) {
        throw_errno("cannot write " + printable(path.string()));
    }
}

void make_private(const fs::path& path) {
    std::error_code ignored;
    fs::permissions(path, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove, ignored);
}

void make_private_folder(const fs::path& folder) {
    fs::create_directories(folder);
    make_private(folder);
}

std::optional<std::string> file_stamp(const fs::path& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) {
        return std::nullopt;
    }
    return fmt::format("{} {} {} {}", status.st_ino, status.st_size, status.st_ctim.tv_sec,
                       status.st_ctim.tv_nsec);
}

fs::path normal_path(const fs::path& path) {
    fs::path normal;
    for (const fs::path& part : fs::absolute(path)) {
        if (part == "..") {
            normal = fs::weakly_canonical(normal).parent_path();
        } else if (!part.empty() && part != ".") {
            normal /= part;
        }
    }
    return normal;
}

bool is_within(const fs::path& path, const fs::path& folder) {
    const fs::path relative = path.lexically_relative(folder);
    return !relative.empty() && *relative.begin() != "..";
}

void throw_errno(const std::string& action) {
    throw std::system_error(errno, std::generic_category(), action);
}

bool is_machine_failure(const std::error_code& code) {
    constexpr std::array of_files{ENOENT, ENOTDIR, EISDIR, EEXIST, ENOTEMPTY, ENAMETOOLONG,
                                  ELOOP,  EILSEQ,  EINVAL, ENXIO,  EACCES,    EPERM};
    return code && std::ranges::count(of_files, code.value()) == 0;
}

ScratchFolder::ScratchFolder(const fs::path& parent) {
    std::string name = fs::absolute(parent / "seabattle-XXXXXX");
    if (mkdtemp(name.data()) == nullptr) {
        throw_errno("cannot make a folder in " + printable(parent.string()));
    }
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

}  // namespace seabattle
