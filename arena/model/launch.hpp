// How one bot is started: its command, where, how confined, and under what limits.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace seabattle::model {

struct Launch {
    std::vector<std::string> command;
    std::string folder;  ///< The working directory, absolute.
    std::map<std::string, std::string> env;
    bool confined = false;
    std::vector<std::string> readable;  ///< Files and folders that a confined bot sees, at their own paths.
    bool owns_folder = false;           ///< A confined bot sees all of `folder`, as /bot.
    int startup_ms = 10'000;
    int memory_mb = 1'024;

    friend bool operator==(const Launch&, const Launch&) = default;
};

}  // namespace seabattle::model
