#include "arena/report/web_files.hpp"

#include <algorithm>

#include "arena/support/embedded.hpp"

namespace seabattle {
std::span<const EmbeddedFile> report_web_files();
}

namespace seabattle::report {
namespace {

/// The site's own files come last, so that its styles win.
std::string joined_files(PageKind kind, std::string_view extension) {
    std::string shared = "\n";
    std::string live;
    for (const EmbeddedFile& file : report_web_files()) {
        if (file.path.ends_with(extension)) {
            (file.path.starts_with("live/") ? live : shared) += file.content;
        }
    }
    return kind == PageKind::site ? shared + live : shared;
}

}  // namespace

std::string_view web_file(std::string_view path) {
    return std::ranges::find(report_web_files(), path, &EmbeddedFile::path)->content;
}

std::string joined_style(PageKind kind) {
    return joined_files(kind, ".css");
}

std::string joined_script(PageKind kind) {
    // The modules become one, so they need no imports, which all stand at the start of a line.
    std::string text = joined_files(kind, ".js");
    for (std::size_t at = text.find("\nimport "); at != std::string::npos; at = text.find("\nimport ", at)) {
        text.erase(at, text.find(';', at) + 1 - at);
    }
    return text;
}

}  // namespace seabattle::report
