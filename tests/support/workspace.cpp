#include "tests/support/workspace.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <sstream>
#include <thread>

#include "protocol/json.hpp"

namespace seabattle::test {

fs::path source_path(const std::string& relative) {
    return fs::path(SEABATTLE_SOURCE_DIR) / relative;
}

fs::path program_path(const std::string& name) {
    return fs::path(SEABATTLE_BIN_DIR) / name;
}

Json Finished::json() const {
    return Json::parse(out);
}

Running::Running(pid_t pid, fs::path streams) : pid_(pid), streams_(std::move(streams)) {}

Running::~Running() {
    if (pid_ > 0) {
        kill(pid_, SIGKILL);
        waitpid(pid_, nullptr, 0);
    }
}

void Running::signal(int number) const {
    if (pid_ > 0) {
        kill(pid_, number);
    }
}

Finished Running::wait() {
    int status = 0;
    waitpid(std::exchange(pid_, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(streams_ / "out"),
            read_file(streams_ / "err")};
}

Workspace::Workspace() {
    fs::create_directory(path());
    env["SEABATTLE_HOME"] = scratch_.path() / "store";
    env["PYTHONDONTWRITEBYTECODE"] = "1";
    // The system's interpreters come first: version managers' shims are slow, and hidden from confined bots.
    const char* inherited = std::getenv("PATH");
    env["PATH"] = std::string("/usr/bin:/bin:") + (inherited == nullptr ? "" : inherited);
}

fs::path Workspace::path(const std::string& relative) const {
    return relative == "." ? scratch_.path() / "work" : scratch_.path() / "work" / relative;
}

fs::path Workspace::write(const std::string& relative, const std::string& content) const {
    fs::create_directories(path(relative).parent_path());
    write_file(path(relative), content);
    return path(relative);
}

std::string Workspace::read(const std::string& relative) const {
    return read_file(path(relative));
}

Running Workspace::start(const Words& command, const std::string& input) {
    const fs::path streams = scratch_.path() / ("streams-" + std::to_string(++started_));
    fs::create_directory(streams);
    write_file(streams / "in", input);

    Words words{"env"};
    for (const auto& [name, value] : env) {
        words.push_back(std::string(name).append("=").append(value));
    }
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> argv(words.size() + 1);
    std::transform(words.begin(), words.end(), argv.begin(), [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, (streams / "in").c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 1, (streams / "out").c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&actions, 2, (streams / "err").c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addchdir_np(&actions, path().c_str());
    // A group of its own, as a shell would give it, so that Ctrl-Z's signal stops it.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    pid_t pid = 0;
    errno = posix_spawnp(&pid, argv[0], &actions, &attributes, argv.data(), environ);
    if (errno != 0) {
        throw_errno("cannot start " + command.front());
    }
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return {pid, streams};
}

Words Workspace::arena(Words arguments) {
    arguments.insert(arguments.begin(), program_path("seabattle"));
    return arguments;
}

Finished Workspace::seabattle(const Words& arguments, const std::string& input) {
    return run(arena(arguments), input);
}

Finished Workspace::succeed(const Words& arguments, const std::string& input) {
    Finished finished = seabattle(arguments, input);
    if (finished.status != 0) {
        throw std::runtime_error("seabattle " + arguments.front() + " exited with " +
                                 std::to_string(finished.status) + ":\n" + finished.out + finished.err);
    }
    return finished;
}

std::vector<Json> Workspace::games(const std::string& folder) {
    std::vector<Json> games;
    for (const std::string& line : lines_of(succeed({"export", folder, "--format", "jsonl"}).out)) {
        games.push_back(Json::parse(line));
        games.back().erase("timing");
    }
    return games;
}

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

bool eventually(const std::function<bool()>& condition) {
    for (int tries = 0; tries < 6000; ++tries) {
        if (condition()) {
            return true;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return false;
}

}  // namespace seabattle::test
