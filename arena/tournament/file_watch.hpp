// Keeps the games of two different bots from mixing under one name.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "arena/model/entrant.hpp"

namespace seabattle::tournament {

/// Notices when a bot's files are no longer those that it entered with. Safe to share between threads.
class FileWatch {
public:
    /// The first file of the bot's that has changed or gone. Hashes a file only when its times have moved.
    std::optional<std::string> changed_file(const model::Entrant& bot);

    /// Why the tournament cannot go on, and the cure.
    static std::string complaint(const model::Entrant& bot, const std::string& file);

private:
    struct Seen {
        std::string stamp;
        std::string hash;
    };

    std::mutex mutex_;
    std::map<std::string, Seen> seen_;
};

}  // namespace seabattle::tournament
