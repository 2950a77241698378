#include "arena/host/spawn.hpp"

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cassert>
#include <csignal>
#include <system_error>

// Boost.Process 1.81 uses these two without including them.
#include <boost/optional.hpp>
#include <boost/type_traits.hpp>

#include <boost/asio/io_context.hpp>
#include <boost/process/v2/posix/vfork_launcher.hpp>
#include <boost/process/v2/process.hpp>

#include "arena/host/shortage.hpp"

namespace seabattle::host {
namespace {

namespace bp = boost::process::v2;

constexpr std::size_t most_descriptors = 8;

#ifndef __SANITIZE_THREAD__
// fork() would make every worker fault its pages in again.
using ChildLauncher = bp::posix::vfork_launcher;
using LaunchContext = boost::asio::io_context;
#else
// ThreadSanitizer cannot follow vfork().
using ChildLauncher = bp::posix::default_launcher;

/// Asio lists a context's services in the child. After a fork(), that allocation can wait for ever on a lock
/// that another thread held, so this context has no service until then.
struct LaunchContext : boost::asio::execution_context {
    struct Executor {
        execution_context* context;

        execution_context& query(boost::asio::execution::context_t /*property*/) const noexcept {
            return *context;
        }
        void execute(auto task) const { task(); }
        bool operator==(const Executor&) const noexcept = default;
    };

    Executor get_executor() { return {this}; }
};
#endif

/// Boost.Process calls these hooks. Those that run in the child may only make system calls, as it
/// shares memory and locks with the running arena. The error hooks are variadic, or old Boost never calls
/// them.
struct ChildSetup {
    const SpawnRequest& request;
    std::vector<const char*> environment;
    pid_t parent = getpid();
    bool reaped = false;

    template <typename Launcher>
    bp::error_code on_setup(Launcher& launcher, const bp::filesystem::path& /*executable*/,
                            const char* const*& /*arguments*/) {
        launcher.env = environment.data();
        launcher.pid = -1;
        for (int number = 3; number < std::ssize(request.descriptors); ++number) {
            launcher.fd_whitelist.push_back(number);
        }
        return {};
    }

    template <typename Launcher>
    bp::error_code on_exec_setup(Launcher& /*launcher*/, const bp::filesystem::path& /*executable*/,
                                 const char* const*& /*arguments*/) {
        const bool ready =
            detach() && take_descriptors() && chdir(request.folder.c_str()) == 0 && limit() && filter();
        return ready ? bp::error_code() : bp::error_code(errno, boost::system::system_category());
    }

    /// Boost would call exit(), which flushes the parent's buffers a second time.
    template <typename... Ignored>
    void on_exec_error(Ignored&&... /*ignored*/) {
        _exit(127);
    }

    /// Newer Boost then waits for `launcher.pid` itself, so that must not become -1, which means any child.
    template <typename Launcher, typename... Ignored>
    void on_error(Launcher& launcher, Ignored&&... /*ignored*/) {
        if (launcher.pid > 0) {
            waitpid(launcher.pid, nullptr, 0);
            reaped = true;
        }
    }

    bool detach() const {
        // The parent may have died before the request to die with it.
        if (setsid() < 0 || prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent) {
            return false;
        }
        request.group_note->store(getpid());
        // Orphans stay below the bot, where its memory is counted and from where they can be ended.
        prctl(PR_SET_CHILD_SUBREAPER, 1);
        for (const int number : {SIGPIPE, SIGXFSZ, SIGINT, SIGTERM, SIGHUP}) {
            std::signal(number, SIG_DFL);
        }
        return true;
    }

    bool take_descriptors() const {
        const int count = static_cast<int>(request.descriptors.size());
        // Copied out of the way first, as one of them may have the number that another is to get.
        std::array<int, most_descriptors> aside{};
        for (int number = 0; number < count; ++number) {
            aside[number] = fcntl(request.descriptors[number], F_DUPFD_CLOEXEC, count);
            if (aside[number] < 0) {
                return false;
            }
        }
        for (int number = 0; number < count; ++number) {
            if (dup2(aside[number], number) < 0) {
                return false;
            }
        }
        if (close_range(count, ~0U, CLOSE_RANGE_CLOEXEC) != 0) {
            // Before Linux 5.11. The arena's own descriptors are close-on-exec; this is for inherited ones.
            for (int number = count; number < 4096; ++number) {
                fcntl(number, F_SETFD, FD_CLOEXEC);
            }
        }
        return true;
    }

    bool limit() const {
        for (const auto& [resource, most] : request.limits) {
            rlimit value{};
            getrlimit(resource, &value);
            value.rlim_cur = value.rlim_max = std::min(most, value.rlim_max);
            if (setrlimit(resource, &value) != 0) {
                return false;
            }
        }
        return true;
    }

    bool filter() const {
        const std::string_view code = request.system_call_filter;
        const sock_fprog program{static_cast<unsigned short>(code.size() / sizeof(sock_filter)),
                                 reinterpret_cast<sock_filter*>(const_cast<char*>(code.data()))};
        return code.empty() ||
               (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
                syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program) == 0);
    }
};

}  // namespace

pid_t spawn(const SpawnRequest& request) {
    assert(request.descriptors.size() <= most_descriptors && request.group_note != nullptr);
    ChildSetup setup{request, {}};
    for (const std::string& variable : request.environment) {
        setup.environment.push_back(variable.c_str());
    }
    setup.environment.push_back(nullptr);

    // A context of its own has no reactor yet, so nothing is locked or rebuilt around the fork.
    LaunchContext context;
    ChildLauncher launcher;
    bp::error_code error;
    try {
        auto child = launcher(context.get_executor(), error, bp::filesystem::path(request.executable),
                              request.arguments, setup);
        if (!error) {
            return child.detach().id();
        }
    } catch (const boost::system::system_error& failure) {
        // Making the handle takes descriptors, and by then the child is running.
        error = failure.code().value() == EBADF ? bp::error_code(EMFILE, boost::system::system_category())
                                                : failure.code();
        if (launcher.pid > 0 && !setup.reaped) {
            kill(-launcher.pid, SIGKILL);
            waitpid(launcher.pid, nullptr, 0);
        }
    }
    if (error.value() == EAGAIN) {
        throw_out_of_processes();
    }
    throw std::system_error(error.value(), std::generic_category(), "cannot start a bot");
}

}  // namespace seabattle::host
