#include "arena/matches/file_watch.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/support/hash.hpp"
#include "arena/support/shell.hpp"
#include "protocol/text.hpp"

namespace seabattle::matches {
namespace {

std::string complaint(const model::Entrant& bot, const fs::path& file) {
    if (std::error_code ignored; !fs::exists(file, ignored)) {
        return fmt::format("{} cannot go on: {} is missing; put it back and resume", printable(bot.name),
                           printable(file.string()));
    }
    return fmt::format(
        "{} has changed since it entered: {} is not the same file. Results of two bots must not mix under "
        "one name: put the old file back and resume, or start a new tournament",
        printable(bot.name), printable(file.string()));
}

}  // namespace

std::optional<std::string> code_complaint(const model::Entrant& bot) {
    if (!file_stamp(bot.launch.folder)) {
        return complaint(bot, bot.launch.folder);
    }
    for (const auto& [path, hash] : bot.files) {
        if (current_hash(path) != hash) {
            return complaint(bot, path);
        }
    }
    return std::nullopt;
}

bool is_gone(const model::Entrant& bot) {
    return !file_stamp(bot.launch.folder) ||
           std::ranges::any_of(bot.files, [](const auto& file) { return !file_stamp(file.first); });
}

std::optional<std::string> data_complaint(const model::Entrant& bot) {
    const std::vector<std::string> changed = changed_data(bot);
    if (changed.empty()) {
        return std::nullopt;
    }
    const fs::path file = fs::path(bot.launch.folder) / changed.front();
    return fmt::format("{}. If its play does not depend on that file, resume with --unwatch {}",
                       complaint(bot, file), printable(shell_quoted(file)));
}

void require_unchanged(const model::Entrant& bot) {
    std::optional<std::string> problem = code_complaint(bot);
    if (!problem && bot.launch.confined) {
        problem = data_complaint(bot);
    }
    if (problem) {
        throw std::runtime_error(*problem);
    }
}

std::vector<std::string> changed_data(const model::Entrant& bot) {
    std::vector<std::string> changed;
    for (const auto& [file, hash] : bot.data) {
        if (current_hash(fs::path(bot.launch.folder) / file) != hash) {
            changed.push_back(file);
        }
    }
    return changed;
}

void unwatch(model::Entrant& bot, const std::string& file) {
    std::erase_if(bot.data, [&](const auto& watched) { return watched.first == file; });
}

}  // namespace seabattle::matches
