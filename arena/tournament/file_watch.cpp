#include "arena/tournament/file_watch.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include "arena/support/hash.hpp"
#include "protocol/text.hpp"

namespace seabattle::tournament {

std::optional<std::string> FileWatch::changed_file(const model::Entrant& bot) {
    const std::lock_guard lock(mutex_);
    for (const auto& [path, hash] : bot.files) {
        struct stat status {};
        if (stat(path.c_str(), &status) != 0) {
            return path;
        }
        const std::string stamp = fmt::format("{} {} {} {}", status.st_ino, status.st_size,
                                              status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
        Seen& seen = seen_[path];
        if (seen.stamp != stamp) {
            seen = {stamp, hash_file(path)};
        }
        if (seen.hash != hash) {
            return path;
        }
    }
    return std::nullopt;
}

std::string FileWatch::complaint(const model::Entrant& bot, const std::string& file) {
    return fmt::format(
        "{} has changed since it entered: {} is not the same file. Results of two bots must not mix under "
        "one name: put the old file back and resume, or start a new tournament",
        printable(bot.name), printable(file));
}

}  // namespace seabattle::tournament
