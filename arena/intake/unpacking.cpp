#include "arena/intake/unpacking.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <memory>
#include <set>

#include "arena/intake/context.hpp"
#include "arena/intake/file_kinds.hpp"
#include "arena/intake/litter.hpp"
#include "arena/intake/utf8_names.hpp"
#include "arena/support/descriptor.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {
namespace {

/// Reads an archive's members in order.
class ArchiveReader {
public:
    ArchiveReader(fs::path file, std::string charset) : file_(std::move(file)), charset_(std::move(charset)) {
        if (!descriptor_ && errno == EACCES) {
            refuse("cannot be read: permission denied");
        }
        if (!descriptor_) {
            throw_errno("cannot read " + printable(file_.string()));
        }
        // Not "all": some of those would run other programs.
        for (const auto support : {archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                                   archive_read_support_filter_xz, archive_read_support_filter_lzma,
                                   archive_read_support_filter_lzip, archive_read_support_filter_lz4,
                                   archive_read_support_filter_zstd, archive_read_support_format_zip,
                                   archive_read_support_format_tar, archive_read_support_format_7zip,
                                   archive_read_support_format_rar, archive_read_support_format_rar5,
                                   archive_read_support_format_raw}) {
            support(reader_.get());
        }
        if (!charset_.empty() && archive_read_set_format_option(reader_.get(), nullptr, "hdrcharset",
                                                                charset_.c_str()) < ARCHIVE_WARN) {
            throw BadField("zip-charset",
                           fmt::format("must name a character set such as cp437, cp866 or cp932, not \"{}\"",
                                       printable(charset_, 40)));
        }
        require(archive_read_open_fd(reader_.get(), descriptor_.get(), 1 << 16));
    }

    /// Null at the end.
    archive_entry* next() {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(reader_.get(), &entry);
        if (status == ARCHIVE_EOF) {
            return nullptr;
        }
        if (archive_read_has_encrypted_entries(reader_.get()) > 0) {
            refuse("is protected by a password; pack it again without one");
        }
        require(status);
        if (archive_format(reader_.get()) == ARCHIVE_FORMAT_RAW) {
            if (archive_filter_count(reader_.get()) == 1) {
                refuse(fmt::format("is no archive, but {}; pack it again", describe_file(file_)));
            }
            archive_entry_copy_pathname(entry, file_.stem().c_str());
        }
        return entry;
    }

    /// Empty at the end of the member.
    std::string_view read() {
        const la_ssize_t size = archive_read_data(reader_.get(), block_.data(), block_.size());
        require(size < 0 ? ARCHIVE_FATAL : ARCHIVE_OK);
        return {block_.data(), static_cast<std::size_t>(size)};
    }

    /// A member's name as a path that stays inside.
    std::string path_inside(const char* name) const {
        if (name == nullptr) {
            refuse(fmt::format("has names that are not in {}",
                               charset_.empty() ? "UTF-8, although it says so" : printable(charset_)));
        }
        std::string text = name;
        std::ranges::replace(text, '\\', '/');
        std::string path;
        int depth = 0;
        for (std::string_view rest = text; !rest.empty();) {
            const std::string_view part = rest.substr(0, rest.find('/'));
            rest.remove_prefix(std::min(rest.size(), part.size() + 1));
            if (part == ".." || (!part.empty() && ++depth > 64)) {
                refuse(fmt::format("holds {}, which lies {}; pack the bot's folder alone",
                                   printable(text, 100),
                                   part == ".." ? "outside the bot's folder" : "more than 64 folders deep"));
            }
            if (part != "." && !part.empty()) {
                path.append(path.empty() ? "" : "/").append(part);
            }
        }
        return path;
    }

    /// In any other, a name that comes again is a later state of the same file.
    bool is_zip() const {
        return (archive_format(reader_.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
    }

    [[noreturn]] void refuse(const std::string& problem) const {
        throw InputError(fmt::format("{} {}", printable(file_.filename().string()), problem));
    }

private:
    void require(int status) const {
        if (status < ARCHIVE_WARN) {
            // Other errors, a want of memory too, can come of what the archive holds.
            if (archive_errno(reader_.get()) == EIO) {
                throw std::system_error(EIO, std::generic_category(),
                                        "cannot read " + printable(file_.string()));
            }
            const char* cause = archive_error_string(reader_.get());
            refuse(fmt::format("cannot be unpacked ({}); pack it again as a zip",
                               printable(trimmed(cause == nullptr ? "it is damaged" : cause), 100)));
        }
    }

    fs::path file_;
    std::string charset_;
    std::unique_ptr<archive, int (*)(archive*)> reader_{archive_read_new(), archive_read_free};
    std::string block_ = std::string(1 << 16, '\0');
    /// Opened here, as the library would put the path into its errors.
    Descriptor descriptor_{open(file_.c_str(), O_RDONLY | O_CLOEXEC)};
};

/// Counts what an archive holds, and refuses it when that is too much.
struct SizeCounter {
    const ArchiveReader& reader;
    const Allowance& allowance;
    int slack = 1;
    std::uintmax_t bytes = 0;
    std::int64_t files = 0;

    void add(std::uintmax_t more_bytes, std::int64_t more_files) {
        bytes += std::min(more_bytes, allowance.bytes * slack + 1);
        files += more_files;
        if (bytes > allowance.bytes * slack || files > std::int64_t{allowance.files} * slack) {
            reader.refuse(fmt::format(
                "is too large: {} may have {} MiB in {} files, unpacked", allowance.holder,
                with_commas(static_cast<std::int64_t>(allowance.bytes >> 20)), with_commas(allowance.files)));
        }
    }
};

/// With its slash, or empty at the top.
std::string_view folder_part(std::string_view path) {
    return path.substr(0, path.rfind('/') + 1);
}

std::string parent_of(std::string_view path) {
    const std::string_view folder = folder_part(path);
    return std::string(folder.substr(0, folder.size() - 1));
}

struct Listing {
    std::set<std::string> members;                       ///< Folders included.
    std::multimap<std::string, std::string> hard_links;  ///< By the member that has their content.
};

/// Litter cannot be told before all names are known.
Listing list_members(const fs::path& archive, const Allowance& allowance, const std::string& charset,
                     const StopToken& stop) {
    ArchiveReader reader(archive, charset);
    // Room for a virtual environment, but not for a bomb.
    SizeCounter counter{reader, allowance, 8};
    Listing listing;
    std::set<std::string>& members = listing.members;
    while (archive_entry* entry = reader.next()) {
        stop.throw_if_stopped();
        const std::size_t known = members.size();
        for (std::string path = reader.path_inside(archive_entry_pathname(entry));
             !path.empty() && members.insert(path).second; path = parent_of(path)) {
            counter.add(path.size(), 0);
        }
        counter.add(archive_entry_size(entry), std::max<std::int64_t>(members.size() - known, 1));
        if (const char* twin = archive_entry_hardlink(entry)) {
            listing.hard_links.emplace(reader.path_inside(twin),
                                       reader.path_inside(archive_entry_pathname(entry)));
        }
        // Skipping such a member would unpack all of it, uncounted.
        if (archive_entry_size_is_set(entry) == 0) {
            for (std::string_view block; !(block = reader.read()).empty();) {
                counter.add(block.size(), 0);
            }
        }
    }
    return listing;
}

/// Those that are no litter. They are counted before any is written, and each name is judged once.
std::set<std::string> wanted_among(const std::set<std::string>& members, SizeCounter& counter) {
    // Every step on a file walks its whole path, and a folder costs the disk far more than a file.
    std::int64_t depth_left = std::int64_t{12} * counter.allowance.files;
    std::set<std::string> wanted;
    // A folder sorts before what it holds.
    for (const std::string& path : members) {
        const std::string folder(folder_part(path));
        if ((folder.empty() || wanted.contains(parent_of(path))) &&
            !is_litter(path.substr(folder.size()),
                       [&](const fs::path& other) { return members.contains(folder + other.string()); })) {
            counter.add(0, 1);
            const auto inside = members.lower_bound(path + "/");
            const bool is_folder = inside != members.end() && inside->starts_with(path + "/");
            depth_left -= std::ranges::count(path, '/') * (is_folder ? 8 : 1);
            if (depth_left < 0) {
                counter.reader.refuse(
                    "has too much in folders that lie deep within others; pack only what the bot needs");
            }
            wanted.insert(path);
        }
    }
    return wanted;
}

void write_member(ArchiveReader& reader, archive_entry* entry, const fs::path& path, SizeCounter& counter) {
    const Descriptor file(open(path.c_str(),
                               O_WRONLY | O_CREAT | (reader.is_zip() ? O_EXCL : O_TRUNC) | O_CLOEXEC,
                               (archive_entry_perm(entry) & 0100) != 0 ? 0700 : 0600));
    for (std::string_view block; file && !(block = reader.read()).empty();) {
        counter.add(block.size(), 0);
        if (!file.write_all(block)) {
            throw_errno("cannot write " + printable(path.filename().string()));
        }
    }
    if (!file) {
        throw_errno("cannot make " + printable(path.filename().string(), 100));
    }
}

}  // namespace

void unpack(const fs::path& archive, const fs::path& target, const Allowance& allowance,
            const std::string& charset, const StopToken& stop) {
    const Utf8Names names;
    Listing listing = list_members(archive, allowance, "", stop);
    // A class has zips from many systems, and a Mac does not mark its names as UTF-8.
    const bool uses_charset = !charset.empty() && !std::ranges::all_of(listing.members, is_utf8);
    if (uses_charset) {
        listing = list_members(archive, allowance, charset, stop);
    }
    ArchiveReader reader(archive, uses_charset ? charset : "");
    SizeCounter counter{reader, allowance};
    const std::set<std::string> wanted = wanted_among(listing.members, counter);
    // Cargo links its program to a file among its litter, and tar stores whichever it meets first.
    const auto place_of = [&](const std::string& member) -> std::string {
        const auto [from, to] = listing.hard_links.equal_range(member);
        const auto link =
            std::find_if(from, to, [&](const auto& one) { return wanted.contains(one.second); });
        return wanted.contains(member) ? member : link == to ? "" : link->second;
    };
    // Made last, so that nothing is written through one.
    std::map<fs::path, fs::path> links;
    try {
        fs::create_directory(target);
        while (archive_entry* entry = reader.next()) {
            stop.throw_if_stopped();
            const fs::path path = place_of(reader.path_inside(archive_entry_pathname(entry)));
            if (path.empty()) {
                continue;
            }
            const auto type = archive_entry_filetype(entry);
            fs::create_directories(target / (type == AE_IFDIR ? path : path.parent_path()));
            if (const char* twin = archive_entry_hardlink(entry)) {
                const fs::path first = target / place_of(reader.path_inside(twin));
                counter.add(fs::file_size(first), 0);
                if (!fs::exists(target / path)) {
                    copy_plain_file(first, target / path);
                }
            } else if (type == AE_IFLNK && archive_entry_symlink(entry) != nullptr) {
                links[target / path] = archive_entry_symlink(entry);
            } else if (type == AE_IFREG) {
                write_member(reader, entry, target / path, counter);
            } else if (type != AE_IFDIR) {
                reader.refuse(fmt::format("holds {}, which is not a file, a folder or a link; remove it",
                                          printable(path.string(), 100)));
            }
        }
        for (const auto& [link, destination] : links) {
            fs::create_symlink(destination, link);
        }
    } catch (const std::system_error& error) {
        if (is_machine_failure(error.code())) {
            throw;
        }
        reader.refuse(fmt::format(
            "holds a name that cannot be a file's, or one name for two things ({}); pack it again",
            error.code().message()));
    }
}

model::Problem code_page_problem(const std::string& name) {
    return {fmt::format(
                "the name {} is not in UTF-8 but in a code page, as happens in a zip from Windows; pack it "
                "again with 7-Zip, or rename it with the letters a to z",
                printable(name, 100)),
            "Or give that code page with --zip-charset, such as cp437, cp850, cp866 or cp932"};
}

}  // namespace seabattle::intake
