// Makes a zip in memory, with libarchive.
#pragma once

#include <memory>
#include <string>

#include "arena/intake/utf8_names.hpp"
#include "arena/support/files.hpp"

struct archive;

namespace seabattle::intake {

class ZipWriter {
public:
    /// Everything lies in `folder` within it.
    explicit ZipWriter(std::string folder);
    ZipWriter(const ZipWriter&) = delete;
    ZipWriter& operator=(const ZipWriter&) = delete;

    void add_file(std::string_view path, std::string_view content, bool is_program = false);

    /// All that it holds. Links stay links.
    void add_folder(const fs::path& source);

    std::string finish();

private:
    void add(std::string_view path, unsigned mode, std::string_view content);
    void require(std::int64_t status) const;

    Utf8Names names_;
    std::string folder_;
    std::string bytes_;
    std::unique_ptr<archive, int (*)(archive*)> zip_;
};

}  // namespace seabattle::intake
