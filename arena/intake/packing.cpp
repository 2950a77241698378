#include "arena/intake/packing.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <ctime>
#include <stdexcept>
#include <utility>

namespace seabattle::intake {

ZipWriter::ZipWriter(std::string folder)
    : folder_(std::move(folder)), zip_(archive_write_new(), archive_write_free) {
    const auto append = [](archive* /*zip*/, void* target, const void* block, std::size_t size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(block), size);
        return static_cast<la_ssize_t>(size);
    };
    require(archive_write_set_format_zip(zip_.get()));
    require(archive_write_set_bytes_in_last_block(zip_.get(), 1));
    require(archive_write_open(zip_.get(), &bytes_, nullptr, append, nullptr));
}

void ZipWriter::require(std::int64_t status) const {
    if (status < ARCHIVE_WARN) {
        throw std::runtime_error(std::string("cannot make a zip: ") + archive_error_string(zip_.get()));
    }
}

void ZipWriter::add(std::string_view path, unsigned mode, std::string_view content) {
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    archive_entry_set_pathname(entry.get(), (folder_ + "/").append(path).c_str());
    archive_entry_set_mode(entry.get(), mode);
    archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
    if ((mode & AE_IFMT) == AE_IFLNK) {
        archive_entry_set_symlink(entry.get(), std::string(std::exchange(content, "")).c_str());
    }
    archive_entry_set_size(entry.get(), std::ssize(content));
    require(archive_write_header(zip_.get(), entry.get()));
    require(archive_write_data(zip_.get(), content.data(), content.size()));
}

void ZipWriter::add_file(std::string_view path, std::string_view content, bool is_program) {
    add(path, AE_IFREG | (is_program ? 0755 : 0644), content);
}

void ZipWriter::add_folder(const fs::path& source) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source)) {
        const std::string path = entry.path().lexically_relative(source);
        if (entry.is_symlink()) {
            add(path, AE_IFLNK | 0777, fs::read_symlink(entry).string());
        } else if (entry.is_directory()) {
            add(path, AE_IFDIR | 0755, "");
        } else {
            add_file(path, read_file(entry),
                     (entry.status().permissions() & fs::perms::owner_exec) != fs::perms::none);
        }
    }
}

std::string ZipWriter::finish() {
    require(archive_write_close(zip_.get()));
    return std::move(bytes_);
}

}  // namespace seabattle::intake
