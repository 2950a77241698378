#pragma once

#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace seabattle::host {

inline constexpr int max_processes = 128;

/// How one bot is started.
struct Launch {
    std::vector<std::string> command;
    std::string folder;  ///< The working directory, absolute.
    std::map<std::string, std::string> env;
    bool confined = false;
    std::vector<std::string> readable;  ///< Files and folders that a confined bot sees, at their own paths.
    bool owns_folder = false;           ///< A confined bot sees all of `folder`, as /bot.
    int startup_ms = 10'000;
    int memory_mb = 1'024;

    /// Linux shares the CPU evenly between sessions, which keeps a bot with many threads from starving its
    /// opponent, but makes each move a fifth slower. Chosen for each match, and not stored.
    bool own_session = true;
};

/// A bot's program or folder is missing or unusable. Before the first game that is the bot's fault; later,
/// something has changed under the tournament, which stops rather than charge a forfeit.
class CannotStart : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A build may write to its folder, and its output goes to stderr.
enum class Task { play, build };

}  // namespace seabattle::host
