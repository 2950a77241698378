// Runs the built programs in a scratch folder.
#pragma once

#include <sys/types.h>

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "arena/support/files.hpp"

namespace seabattle::test {

using Words = std::vector<std::string>;

fs::path source_path(const std::string& relative);
fs::path program_path(const std::string& name);

struct Finished {
    int status = 0;  ///< The exit status, or 128 plus the signal.
    std::string out;
    std::string err;

    Json json() const;
};

/// A program running in the background. It is killed if it is still running at the end of its scope.
class Running {
public:
    Running(pid_t pid, fs::path streams);
    ~Running();
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;

    void signal(int number) const;
    Finished wait();

    /// What it has written until now.
    Finished so_far() const { return {0, read_file(streams_ / "out"), read_file(streams_ / "err")}; }

private:
    pid_t pid_;
    fs::path streams_;
};

/// A scratch working directory, with a store of submitted bots of its own.
class Workspace {
public:
    Workspace();

    std::map<std::string, std::string> env;

    fs::path path(const std::string& relative = ".") const;
    fs::path write(const std::string& relative, const std::string& content) const;
    std::string read(const std::string& relative) const;

    Running start(const Words& command, const std::string& input = "");
    Finished run(const Words& command, const std::string& input = "") { return start(command, input).wait(); }

    /// The command that runs `seabattle` with these arguments.
    static Words arena(Words arguments);
    Finished seabattle(const Words& arguments, const std::string& input = "");

    /// Runs `seabattle`, and throws with its stderr unless it exits with 0.
    Finished succeed(const Words& arguments, const std::string& input = "");

    /// The exported games of a results folder, without their timing.
    std::vector<Json> games(const std::string& folder);

private:
    ScratchFolder scratch_;
    int started_ = 0;
};

std::vector<std::string> lines_of(const std::string& text);

/// Waits up to a minute for the condition, and says whether it came true.
bool eventually(const std::function<bool()>& condition);

}  // namespace seabattle::test
