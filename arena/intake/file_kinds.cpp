#include "arena/intake/file_kinds.hpp"

#include <magic.h>

#include <memory>
#include <mutex>
#include <sstream>

#include "arena/support/pattern.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {
namespace {

constexpr std::string_view archive_names =
    "*.zip *.tar *.tgz *.tbz *.tbz2 *.txz *.tzst *.gz *.bz2 *.xz *.zst *.lz *.lz4 *.lzma *.7z *.rar";

/// The bytes of an ELF header that say which processor it is for: word size, byte order and machine.
std::string elf_processor(const std::string& header) {
    return header.size() < 20 ? "" : header.substr(4, 2) + header.substr(18, 2);
}

}  // namespace

bool is_archive(const fs::path& file) {
    std::error_code ignored;
    return fs::is_regular_file(file, ignored) &&
           (fits_glob(file.filename(), archive_names) ||
            (!file.has_extension() && !file_start(file, 1).empty() &&
             has_pattern(describe_file(file),
                         R"(^(?:Zip|7-zip|RAR|POSIX tar) archive|^\w+ compressed data)")));
}

bool is_document(const fs::path& file) {
    const std::string name = file.filename();
    return fits_glob(name,
                     "*.md *.rst *.txt *.pdf *.doc *.docx *.odt *.rtf *.pages *.tex *.ppt *.pptx *.xls "
                     "*.xlsx *.ods "
                     "*.html *.htm *.png *.jpg *.jpeg *.gif *.svg *.mp4 *.mov readme license copying "
                     ".gitignore .gitattributes .editorconfig .github") &&
           !fits_glob(name, "CMakeLists.txt *.*.txt");
}

bool is_web_link(const fs::path& file) {
    return fits_glob(file.filename(), "*.url *.webloc") ||
           (fits_glob(file.filename(), "*.txt") &&
            has_pattern(file_start(file, 4096), R"(\A\W*https?://\S+\s*\z)"));
}

bool is_manifest(const fs::path& file) {
    return fits_glob(file.filename(), "bot.json bot.json.txt bot.json.json");
}

bool is_git_url(const std::string& text) {
    return has_pattern(text, R"(\A(?:[a-z+]+://|[\w.-]+@[\w.-]+:))");
}

bool is_bare_repository(const fs::path& folder) {
    std::error_code ignored;
    return fs::is_regular_file(fs::symlink_status(folder / "HEAD", ignored)) &&
           fs::is_directory(fs::symlink_status(folder / "objects", ignored));
}

Binary binary_kind(const fs::path& file) {
    const std::string start = file_start(file, 64);
    if (start.find('\0') == std::string::npos ||
        fits_glob(file.filename(), "*.so *.so.* *.o *.obj *.dll *.dylib *.pyd *.node")) {
        return Binary::none;
    }
    if (start.starts_with("\177ELF")) {
        static const std::string own = elf_processor(file_start(fs::canonical("/proc/self/exe"), 64));
        return elf_processor(start) == own ? Binary::native : Binary::foreign;
    }
    const std::string description = describe_file(file);
    if (!has_pattern(description, "^(?:PE32|MS-DOS executable|Mach-O|PE )")) {
        return Binary::none;
    }
    return has_pattern(description, R"(Mono/\.Net)") ? Binary::dotnet : Binary::foreign;
}

std::vector<std::string> shebang_of(const fs::path& file) {
    const std::string start = file_start(file, 256);
    const std::string_view text = without_byte_order_mark(start);
    std::vector<std::string> words;
    if (text.starts_with("#!")) {
        std::istringstream line(std::string(text.substr(2, text.find('\n') - 2)));
        for (std::string word; line >> word;) {
            if (!words.empty() || (fs::path(word).filename() != "env" && word != "-S")) {
                words.push_back(word);
            }
        }
    }
    return words;
}

std::string describe_file(const fs::path& file) {
    static std::mutex one_at_a_time;
    static const std::unique_ptr<magic_set, void (*)(magic_t)> magic(magic_open(MAGIC_SYMLINK), magic_close);
    static const bool loaded = magic && magic_load(magic.get(), nullptr) == 0;
    const std::lock_guard lock(one_at_a_time);
    const char* description = loaded ? magic_file(magic.get(), file.c_str()) : nullptr;
    return description == nullptr ? "data" : printable(description, 200);
}

std::string stem_of(const fs::path& file) {
    const fs::path stem = file.stem();
    const bool has_two = fits_glob(file.filename(), "*.tar.* *.py.txt *.js.txt *.c.txt *.cpp.txt *.java.txt");
    return has_two ? stem.stem() : stem;
}

}  // namespace seabattle::intake
