// What bots said during a tournament, kept for their authors.
#pragma once

#include <map>
#include <mutex>
#include <string>

#include "arena/support/files.hpp"
#include "arena/tournament/running_bot.hpp"

namespace seabattle::tournament {

/// A bot's name as part of a file name. Different names never give the same one.
std::string file_name_for(const std::string& bot);

/// What a results folder holds of one bot's stderr, that of merged shards too.
std::string stored_stderr(const fs::path& results_folder, const std::string& bot);

/// Each bot's stderr, and with `transcripts` every line to and from it, under a results folder's logs/.
/// Safe to share between threads. A failed write throws std::system_error.
class Logs {
public:
    Logs(const fs::path& results_folder, bool transcripts);

    fs::path stderr_file(const std::string& bot) const;
    fs::path transcript_file(const std::string& bot, const std::string& occasion) const;

    /// Hooks that record one bot on one occasion, such as `match-3`.
    BotHooks hooks(const std::string& bot, const std::string& occasion);

private:
    void keep_stderr(const std::string& bot, const std::string& occasion, const host::Process& process,
                     const Foul* foul);

    fs::path folder_;
    bool transcripts_;
    std::mutex mutex_;
};

}  // namespace seabattle::tournament
