#include "arena/intake/own_files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>

#include "arena/host/environment.hpp"
#include "arena/intake/build.hpp"
#include "arena/intake/candidate.hpp"
#include "arena/support/file_view.hpp"
#include "arena/support/hash.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {
namespace {

/// /dev/stderr or /proc/uptime may look like a file, but is no part of any bot.
bool is_readable_file(const fs::path& path) {
    for (const char* pseudo : {"/dev", "/proc", "/sys"}) {
        if (is_within(path.lexically_normal(), pseudo) && !is_within(path.lexically_normal(), "/dev/shm")) {
            return false;
        }
    }
    std::error_code ignored;
    return fs::is_regular_file(path, ignored) && access(path.c_str(), R_OK) == 0;
}

bool is_code(const fs::path& file) {
    static const std::set<std::string> extensions{".py", ".js", ".mjs", ".cjs", ".class", ".jar", ".so",
                                                  ".rb", ".pl", ".lua", ".sh",  ".php",   ".dll"};
    return extensions.contains(file.extension()) || file.filename() == "bot.json";
}

/// Whether the name leads to a readable file that may count as the bot's. A confined author must not be able
/// to learn of other files, or to stop the tournament by naming one that changes.
bool is_own_file(const model::Launch& launch, const fs::path& name) {
    const bool only_inside = launch.confined && launch.owns_folder;
    return (!only_inside || FileView::of_folder(launch.folder).find(name)) &&
           is_readable_file(launch.folder / name);
}

/// The files that are the bot. A shared interpreter is not among them: an update to it is no new bot.
std::set<std::string> own_files(const model::Launch& launch) {
    std::set<std::string> files = files_named_by(launch);
    if (launch.owns_folder) {
        visit_own_files(launch.folder, [&](const fs::directory_entry& file) {
            if (is_code(file) && is_own_file(launch, file.path().lexically_relative(launch.folder))) {
                files.insert(file.path());
            }
        });
    }
    const auto program = launch.confined && launch.owns_folder
                             ? std::nullopt
                             : host::find_program(launch.command.front(),
                                                  host::bot_environment(launch)["PATH"], launch.folder);
    if (program && is_readable_file(*program) &&
        (files.empty() || !is_within(normal_path(*program), "/usr/bin"))) {
        files.insert(normal_path(*program));
    }
    std::erase_if(files, [](const std::string& file) { return !is_utf8(file); });
    return files;
}

bool is_data(const fs::directory_entry& file, bool is_built) {
    static const std::set<std::string> for_people{".md",    ".rst", ".pdf", ".html",
                                                  ".ipynb", ".log", ".bak", ".orig"};
    static const std::set<std::string> sources{".c", ".cc", ".cpp", ".h",    ".hpp", ".o",
                                               ".d", ".rs", ".go",  ".java", ".cs"};
    const std::string name = lower_case(file.path().filename().string());
    const std::string extension = fs::path(name).extension();
    if (for_people.contains(extension) || name.starts_with("readme") || name.ends_with('~') ||
        (is_built && sources.contains(extension))) {
        return false;
    }
    // An empty file is most likely where the arena's own output is about to go.
    std::error_code ignored;
    return is_readable_file(file) && is_utf8(file.path().native()) && file.file_size(ignored) > 0 &&
           !fs::equivalent(file, "/proc/self/fd/1", ignored) &&
           !fs::equivalent(file, "/proc/self/fd/2", ignored);
}

}  // namespace

std::set<std::string> files_named_by(const model::Launch& launch) {
    std::set<std::string> files;
    for (const std::string& word : launch.command) {
        for (const std::string& name : {word, word.substr(word.find('=') + 1)}) {
            const bool is_searched_for =
                &word == &launch.command.front() && word.find('/') == std::string::npos;
            if (!is_searched_for && is_own_file(launch, name)) {
                files.insert(normal_path(fs::path(launch.folder) / name));
            }
        }
    }
    return files;
}

void record_code(model::Entrant& bot) {
    bot.files.clear();
    if (bot.origin == model::Origin::level) {
        bot.hash = current_hash(level_program()).value_or("");
        bot.files[level_program()] = bot.hash;
        return;
    }
    std::multiset<std::string> hashes;
    for (const std::string& file : own_files(bot.launch)) {
        hashes.insert(bot.files[file] = current_hash(file).value_or(""));
    }
    if (bot.hash.empty()) {
        bot.hash =
            hashes.size() == 1 ? *hashes.begin() : hash_text(fmt::format("{}", fmt::join(hashes, " ")));
    }
}

void record_data(model::Entrant& bot, bool is_built) {
    const fs::path folder = bot.launch.folder;
    visit_own_files(folder, [&](const fs::directory_entry& file) {
        if (is_data(file, is_built) && !bot.files.contains(file.path())) {
            bot.data.emplace_back(file.path().lexically_relative(folder), current_hash(file).value_or(""));
        }
    });
    std::ranges::sort(bot.data);
}

}  // namespace seabattle::intake
