#include "arena/intake/litter.hpp"

#include <algorithm>
#include <array>

#include "arena/store/bot_folder.hpp"
#include "arena/support/pattern.hpp"

namespace seabattle::intake {
namespace {

constexpr std::string_view litter_names =
    ".git .hg .svn "
    "__MACOSX .DS_Store ._* .AppleDouble .Spotlight-V100 .Trashes .fseventsd "
    "Thumbs.db desktop.ini *:Zone.Identifier $RECYCLE.BIN ~$* "
    ".idea .vscode .vs .history *.swp *.swo *~ .#* #*# .~lock.* "
    "__pycache__ .mypy_cache .pytest_cache .ruff_cache .ipynb_checkpoints .tox .gradle .seabattle-built";

/// What a tool writes beside its marker. The programs that it built stay, as a command may name them.
struct ToolOutput {
    const char* marker;
    std::string_view names;
};

constexpr std::array<ToolOutput, 6> tool_outputs{{
    {"pyvenv.cfg", "pyvenv.cfg bin lib lib64 include scripts share etc"},
    {"conda-meta", "*"},
    {"CMakeCache.txt",
     "CMakeCache.txt CMakeFiles cmake_install.cmake Makefile build.ninja _deps compile_commands.json"},
    {".cargo-lock", ".cargo-lock .fingerprint deps build incremental examples *.d *.rlib"},
    {"project.assets.json", "*"},
    {"tournament.db", "tournament.db* leaderboard.* report.html logs"},
}};

}  // namespace

bool is_litter(const fs::path& entry, const std::function<bool(const fs::path&)>& exists) {
    fs::path parent;
    for (const fs::path& name : entry) {
        if (fits_glob(name, litter_names) || std::ranges::any_of(tool_outputs, [&](const ToolOutput& tool) {
                return fits_glob(name, tool.names) && exists(parent / tool.marker);
            })) {
            return true;
        }
        parent /= name;
    }
    return false;
}

bool is_litter_in(const fs::path& folder, const fs::path& entry) {
    return is_litter(entry, [&](const fs::path& other) {
        std::error_code ignored;
        return fs::exists(fs::symlink_status(folder / other, ignored));
    });
}

std::vector<fs::path> tidy_entries(const fs::path& folder) {
    std::vector<fs::path> entries = entries_of(folder);
    std::erase_if(entries, [&](const fs::path& entry) { return is_litter_in(folder, entry.filename()); });
    return entries;
}

std::vector<fs::path> tidy_files(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    int seen = 0;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error),
         end;
         !error && entry != end && ++seen <= store::max_bot_files; entry.increment(error)) {
        const fs::path name = entry->path().filename();
        if (is_litter_in(entry->path().parent_path(), name) ||
            fits_glob(name, "node_modules site-packages")) {
            entry.disable_recursion_pending();
        } else if (std::error_code ignored; fs::is_regular_file(entry->symlink_status(ignored))) {
            files.push_back(entry->path().lexically_relative(folder));
        }
    }
    std::sort(files.begin(), files.end());
    return files;
}

}  // namespace seabattle::intake
