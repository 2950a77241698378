#include "arena/intake/packing.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <ctime>
#include <memory>
#include <stdexcept>

namespace seabattle::intake {

std::string zip_of(const std::string& folder, std::span<const EmbeddedFile> files) {
    std::string bytes;
    const auto append = [](archive* /*zip*/, void* target, const void* block, std::size_t size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(block), size);
        return static_cast<la_ssize_t>(size);
    };
    const std::unique_ptr<archive, decltype(&archive_write_free)> zip(archive_write_new(),
                                                                      archive_write_free);
    const auto require = [&](la_ssize_t status) {
        if (status < ARCHIVE_OK) {
            throw std::runtime_error(std::string("cannot make a zip: ") + archive_error_string(zip.get()));
        }
    };
    require(archive_write_set_format_zip(zip.get()));
    require(archive_write_set_bytes_in_last_block(zip.get(), 1));
    require(archive_write_open(zip.get(), &bytes, nullptr, append, nullptr));
    for (const EmbeddedFile& file : files) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), (folder + "/").append(file.path).c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), std::ssize(file.content));
        archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
        require(archive_write_header(zip.get(), entry.get()));
        require(archive_write_data(zip.get(), file.content.data(), file.content.size()));
    }
    require(archive_write_close(zip.get()));
    return bytes;
}

}  // namespace seabattle::intake
