// The half of Process that starts it.
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <array>

#include "arena/host/environment.hpp"
#include "arena/host/process.hpp"
#include "arena/host/system_calls.hpp"
#include "protocol/text.hpp"

namespace seabattle::host {
namespace {

struct Pipe {
    Descriptor reader;
    Descriptor writer;
};

Pipe open_pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw_errno("cannot open a pipe to a bot");
    }
    // A bot that runs as another user must still be able to open /dev/stderr.
    fchmod(ends[0], 0666);
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// The reading end of a pipe that holds these few bytes.
Descriptor pipe_holding(std::string_view bytes) {
    Pipe pipe = open_pipe();
    if (!pipe.writer.write_all(bytes)) {
        throw_errno("cannot pass the sandbox's settings to bwrap");
    }
    return std::move(pipe.reader);
}

Descriptor non_blocking(Descriptor end) {
    fcntl(end.get(), F_SETFL, O_NONBLOCK);
    return end;
}

[[noreturn]] void refuse_start(const model::Launch& launch, std::string_view cause) {
    throw CannotStart(fmt::format("cannot start {}: {}", printable(launch.command.front(), 100), cause));
}

void blame_bot_if_due(const model::Launch& launch, int error) {
    switch (error) {
        case EACCES:
        case EPERM:
            refuse_start(launch, "permission denied; make it executable with chmod +x");
        case ENOENT:
        case ENOTDIR:
            if (access(launch.folder.c_str(), F_OK) != 0) {
                refuse_start(launch, fmt::format("its folder {} is missing", printable(launch.folder)));
            }
            refuse_start(launch, "its interpreter is missing; check its #! line, which must not end in CRLF");
        case ENOEXEC:
        case ELIBBAD:
            refuse_start(launch, "it is not a program for this machine; a script needs a #! line");
        case E2BIG:
        case ELOOP:
        case ENAMETOOLONG:
            refuse_start(launch, std::generic_category().message(error));
        default:
            return;
    }
}

}  // namespace

Process::Process(const Job& job, const model::Launch& launch, Task task)
    : job_(job),
      host_(job.host),
      slot_(host_.reaper_.take_slot()),
      confined_(launch.confined),
      held_(job.holds(launch)) {
    try {
        job.stop.throw_if_stopped();
        start(launch, task);
    } catch (const std::system_error& error) {
        slot_ = 0;
        if (!launch.confined) {
            blame_bot_if_due(launch, error.code().value());
        }
        throw;
    } catch (...) {
        slot_ = 0;
        throw;
    }
    watch_.limit_kb = launch.memory_mb * 1024L;
    host_.monitor_.add(watch_);
}

void Process::start(const model::Launch& launch, Task task) {
    Pipe in = open_pipe();
    Pipe out = open_pipe();
    Pipe err = open_pipe();
    SpawnRequest request{
        .folder = launch.folder,
        .descriptors = {in.reader.get(), (task == Task::build ? err : out).writer.get(), err.writer.get()},
        .limits = {{RLIMIT_CORE, 0}},

        .group_note = &slot_};
// A sanitized built-in bot reserves terabytes; the monitor alone then holds the limit.
#ifndef SEABATTLE_SANITIZED
    // This counts what is reserved and never touched, such as 8 MB of stack for each thread. So it only stops
    // a burst between two of the monitor's samples.
    constexpr rlim_t reserve_mb = 8 * max_processes + 256;
    request.limits.emplace_back(RLIMIT_DATA, (launch.memory_mb + reserve_mb) << 20);
#endif
    std::vector<Descriptor> settings;
    if (launch.confined) {
        settings = confine(launch, task, request);
    } else {
        Environment environment = bot_environment(launch);
        const std::optional<std::string> program =
            find_program(launch.command.front(), environment["PATH"], launch.folder);
        if (!program) {
            refuse_start(launch, launch.command.front().find('/') == std::string::npos
                                     ? "it is not on the PATH"
                                     : "no such file");
        }
        request.executable = *program;
        request.arguments.assign(launch.command.begin() + 1, launch.command.end());
        const std::string mark = host_.reaper_.mark(slot_);
        environment.erase(mark.substr(0, mark.find('=')));
        request.environment = assignments(environment);
        request.environment.push_back(mark);
        request.system_call_filter = held_ ? system_call_filter(false) : std::string_view();
    }
    watch_.root = spawn(request);
    input_ = non_blocking(std::move(in.writer));
    output_ = non_blocking(std::move(out.reader));
    errors_ = non_blocking(std::move(err.reader));
}

std::vector<Descriptor> Process::confine(const model::Launch& launch, Task task,
                                         SpawnRequest& request) const {
    if (host_.bubblewrap_.empty()) {
        throw std::logic_error("a confined bot needs Job::require_sandbox first");
    }
    SandboxOptions options{job_.hidden, std::nullopt, task};
    if (host_.switches_user_) {
        // One user for each running bot, from a range that no account uses, so that none shares a limit.
        options.user = 1'900'000'000 + (getpid() * 4096L + host_.reaper_.slot_number(slot_)) % 200'000'000;
    }
    request.executable = host_.bubblewrap_;
    request.arguments = sandbox_arguments(launch, options);
    request.environment = {"PATH=/usr/bin:/bin"};
    request.folder = "/";
    request.descriptors.resize(sandbox_groups_descriptor + 1);
    request.descriptors[sandbox_reply_descriptor] =
        std::exchange(request.descriptors[STDOUT_FILENO], request.descriptors[STDERR_FILENO]);
    std::vector<Descriptor> settings;
    for (const auto& [number, bytes] : {std::pair(sandbox_filter_descriptor, system_call_filter(true)),
                                        {sandbox_users_descriptor, sandbox_users(options)},
                                        {sandbox_groups_descriptor, sandbox_groups(options)}}) {
        request.descriptors[number] = settings.emplace_back(pipe_holding(bytes)).get();
    }
    request.limits.emplace_back(RLIMIT_NOFILE, 1024);
    return settings;
}

}  // namespace seabattle::host
