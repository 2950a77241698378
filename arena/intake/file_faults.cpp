#include "arena/intake/file_faults.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "arena/intake/languages.hpp"
#include "arena/intake/litter.hpp"
#include "arena/intake/own_files.hpp"
#include "arena/support/pattern.hpp"
#include "arena/support/unicode.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {
namespace {

constexpr std::size_t longest_source = 16 << 20;

std::vector<fs::path> files_in_folder(const model::Launch& launch) {
    return launch.owns_folder ? tidy_files(launch.folder) : std::vector<fs::path>();
}

bool is_lfs_pointer(const fs::path& file) {
    constexpr std::string_view start = "version https://git-lfs.github.com/spec/";
    return file_start(file, start.size()) == start;
}

std::string lfs_fault(const fs::path& file) {
    return fmt::format(
        "{} is a Git LFS pointer, and not the file itself; run `git lfs pull`, and hand in the real file",
        printable(file.string(), 100));
}

/// What is wrong with a file of which a compiler or an interpreter complains.
std::string_view fault_in_text(const fs::path& file, const std::string& said) {
    if (fits_glob(file.filename(), "Makefile GNUmakefile")) {
        const bool fits = has_pattern(said, "missing separator") &&
                          has_pattern(file_start(file, longest_source), R"(:.*\n +\S)");
        return fits ? "indents its commands with spaces; make needs a tab" : "";
    }
    if (!is_source(file)) {
        return "";
    }
    if (file_start(file, 5) == "{\\rtf") {
        return "is saved as rich text; save it again as plain text";
    }
    const bool fits =
        has_pattern(said,
                    R"((?i)utf-?8|unmappable character|multibyte|null (?:byte|character)|stray .\\\d)") &&
        !is_utf8(file_start(file, longest_source));
    return fits ? "is not saved as UTF-8; save it again in that encoding" : "";
}

std::optional<std::string> badly_saved(const Failure& failure) {
    const model::Launch& launch = failure.view.launch();
    std::set<std::string> files = files_named_by(launch);
    for (const fs::path& file : files_in_folder(launch)) {
        files.insert(launch.folder / file);
    }
    for (const fs::path file : files) {
        if (failure.said.find(file.filename()) == std::string::npos) {
            continue;
        }
        if (const std::string_view fault = fault_in_text(file, failure.said); !fault.empty()) {
            return fmt::format("{} {}", printable(file.filename().string()), fault);
        }
    }
    return std::nullopt;
}

/// It opens a file that it has, by a path that worked only on its author's machine.
std::optional<std::string> misnamed_data(const Failure& failure) {
    const std::optional<std::string> path = captured(
        failure.said,
        R"((?i)no such file or directory(?::|, open) '([^']+)'|FileNotFoundException: (.+) \(No such file)");
    if (!path) {
        return std::nullopt;
    }
    const std::string wanted = case_folded(composed(path->substr(path->find_last_of("/\\") + 1)));
    for (const fs::path& file : files_in_folder(failure.view.launch())) {
        if (file != *path && case_folded(composed(file.filename().string())) == wanted) {
            return fmt::format(
                "It starts in its own folder, where that file is {}; open it by just that path",
                printable(file.string(), 100));
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> file_fault(const Failure& failure) {
    std::optional<std::string> fault = badly_saved(failure);
    fault = fault ? fault : misnamed_data(failure);
    for (const fs::path& file : fault ? std::vector<fs::path>() : files_in_folder(failure.view.launch())) {
        if (!is_document(file) &&
            !has_pattern(failure.said, "No module named|Cannot find module|SyntaxError") &&
            is_lfs_pointer(failure.view.launch().folder / file)) {
            return lfs_fault(file);
        }
    }
    return fault;
}

std::optional<std::string> lfs_pointer_in_use(const fs::path& folder) {
    constexpr std::size_t most_pointers = 20;
    const std::vector<fs::path> files = tidy_files(folder);
    std::vector<fs::path> pointers;
    std::ranges::copy_if(files, std::back_inserter(pointers), [&](const fs::path& file) {
        return pointers.size() < most_pointers && is_lfs_pointer(folder / file);
    });
    for (auto file = files.begin(); !pointers.empty() && file != files.end(); ++file) {
        const std::string text = is_source(*file) ? file_start(folder / *file, 1 << 20) : "";
        for (const fs::path& pointer : pointers) {
            // Its name may be put together, as in "layer{i}.pkl".
            const std::string ending =
                is_document(pointer) || !pointer.has_extension() ? pointer.filename() : pointer.extension();
            if (is_source(pointer) || text.find(ending + '"') != std::string::npos ||
                text.find(ending + '\'') != std::string::npos ||
                text.find(ending + '`') != std::string::npos) {
                return lfs_fault(pointer);
            }
        }
    }
    return std::nullopt;
}

}  // namespace seabattle::intake
