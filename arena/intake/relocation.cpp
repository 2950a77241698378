#include "arena/intake/relocation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "arena/matches/file_watch.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {
namespace {

/// The folders that hold `path`, the innermost first, and without the root.
std::vector<fs::path> folders_above(fs::path path) {
    std::vector<fs::path> folders;
    while ((path = path.parent_path()).has_relative_path()) {
        folders.push_back(path);
    }
    return folders;
}

}  // namespace

model::Entrant moved(model::Entrant bot, const fs::path& from, const fs::path& to) {
    const auto move = [&](std::string& word) {
        // Also as --option=PATH.
        const std::size_t start = word.starts_with('/') ? 0 : word.find("=/") + 1;
        if (const fs::path path = word.substr(start); path.is_absolute() && is_within(path, from)) {
            word = word.substr(0, start) + normal_path(to / path.lexically_relative(from)).string();
        }
    };
    model::Launch& launch = bot.launch;
    move(launch.folder);
    std::ranges::for_each(launch.command, move);
    std::ranges::for_each(launch.readable, move);
    for (auto& [name, value] : launch.env) {
        move(value);
    }
    for (const auto& [file, hash] : std::exchange(bot.files, {})) {
        std::string path = file;
        move(path);
        bot.files[path] = hash;
    }
    return bot;
}

void follow_store(const store::Submissions& submissions, model::Entrant& bot) {
    const fs::path old_folder = bot.launch.folder;
    if (old_folder.filename() == bot.hash && file_stamp(submissions.folder(bot.hash))) {
        bot = moved(bot, old_folder, submissions.folder(bot.hash));
    }
    if (bot.origin == model::Origin::submitted && !file_stamp(bot.launch.folder)) {
        throw InputError(fmt::format(
            "the files of {} (version {}) are missing from {}; set SEABATTLE_HOME to their store, or submit "
            "them again",
            printable(bot.name), bot.version.value_or(0), printable(submissions.home().string())));
    }
}

void follow_project(const fs::path& results_folder, model::Entrant& bot) {
    const bool code_is_whole = !matches::code_complaint(bot);
    if (code_is_whole && matches::changed_data(bot).empty()) {
        return;
    }
    // The project's old root held one of the bot's paths, and its new root holds the results, or is their
    // folder.
    std::set<fs::path> old_roots;
    std::ranges::copy(folders_above(fs::path(bot.launch.folder) / "."),
                      std::inserter(old_roots, old_roots.end()));
    for (const auto& [file, hash] : bot.files) {
        std::ranges::copy(folders_above(file), std::inserter(old_roots, old_roots.end()));
    }
    for (const fs::path& to : folders_above(normal_path(results_folder) / ".")) {
        for (const fs::path& from : old_roots) {
            model::Entrant candidate = moved(bot, from, to);
            // If none of its files moved, any folder would pass for the bot's.
            if (candidate.files != bot.files && !matches::code_complaint(candidate) &&
                (!code_is_whole || matches::changed_data(candidate).empty())) {
                bot = std::move(candidate);
                return;
            }
        }
    }
}

}  // namespace seabattle::intake
