#include "arena/host/system_calls.hpp"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/socket.h>

#include <array>
#include <csignal>
#include <memory>

#include "arena/support/descriptor.hpp"
#include "arena/support/files.hpp"

namespace seabattle::host {
namespace {

class Filter {
public:
    Filter() : context_(seccomp_init(SCMP_ACT_ALLOW), seccomp_release) {
        check(context_ ? 0 : -ENOMEM);
        if (seccomp_arch_native() == SCMP_ARCH_X86_64) {
            check(seccomp_arch_add(context_.get(), SCMP_ARCH_X86));
        }
    }

    /// The calls fail with `error`, or with 0 succeed and do nothing, if their arguments meet `conditions`.
    void answer(int error, std::initializer_list<int> calls,
                std::initializer_list<scmp_arg_cmp> conditions = {}) {
        for (const int call : calls) {
            check(seccomp_rule_add_array(context_.get(), SCMP_ACT_ERRNO(error), call, conditions.size(),
                                         conditions.begin()));
        }
    }

    std::string program() const {
        const Descriptor file(memfd_create("filter", MFD_CLOEXEC));
        check(file ? seccomp_export_bpf(context_.get(), file.get()) : -errno);
        std::string code(lseek(file.get(), 0, SEEK_CUR), '\0');
        check(pread(file.get(), code.data(), code.size(), 0) == std::ssize(code) ? 0 : -EIO);
        return code;
    }

private:
    static void check(int status) {
        if (status < 0) {
            errno = -status;
            throw_errno("cannot make the seccomp filter");
        }
    }

    std::unique_ptr<void, void (*)(void*)> context_;
};

/// The kernel reads only the low half of an `int` argument, so the filter must too.
scmp_arg_cmp argument_is(unsigned position, std::uint32_t value, std::uint32_t mask = ~0U) {
    return {position, SCMP_CMP_MASKED_EQ, mask, value};
}

std::string make_filter(bool confined) {
    Filter filter;
    // These pretend to succeed, as shells and runtimes give up when they fail.
    filter.answer(0, {SCMP_SYS(setsid), SCMP_SYS(setpgid)});
    // So a program such as `timeout` that signals "its own" group would end the whole bot.
    filter.answer(0, {SCMP_SYS(kill)}, {argument_is(0, 0)});
    // Runtimes fall back quietly when a call seems not to exist.
    filter.answer(ENOSYS, {SCMP_SYS(io_uring_setup), SCMP_SYS(ptrace), SCMP_SYS(mq_open)});
    if (confined) {
        // A namespace of its own would let a bot mount a large tmpfs, and these hold memory that no process
        // shows.
        filter.answer(EPERM, {SCMP_SYS(clone), SCMP_SYS(unshare)},
                      {argument_is(0, CLONE_NEWUSER, CLONE_NEWUSER)});
        filter.answer(ENOSYS, {SCMP_SYS(clone3), SCMP_SYS(memfd_create), SCMP_SYS(shmget), SCMP_SYS(msgget),
                               SCMP_SYS(semget)});
        filter.answer(ENOSYS, {SCMP_SYS(keyctl), SCMP_SYS(add_key), SCMP_SYS(request_key), SCMP_SYS(bpf),
                               SCMP_SYS(perf_event_open), SCMP_SYS(userfaultfd), SCMP_SYS(syslog)});
        // A network namespace does not cover these.
        filter.answer(EAFNOSUPPORT, {SCMP_SYS(socket)}, {argument_is(0, AF_VSOCK)});
    }
    // It keeps the core and the priority that it was given.
    filter.answer(0, {SCMP_SYS(sched_setaffinity), SCMP_SYS(setpriority), SCMP_SYS(sched_setscheduler),
                      SCMP_SYS(sched_setattr)});
    // With these, a bot that is being paused could have SIGCONT sent to itself.
    filter.answer(ENOSYS, {SCMP_SYS(timer_create)});
    filter.answer(EPERM, {SCMP_SYS(fcntl), SCMP_SYS(fcntl64)},
                  {argument_is(1, F_SETSIG), argument_is(2, SIGCONT)});
    if (confined) {
        filter.answer(
            0, {SCMP_SYS(kill), SCMP_SYS(tkill), SCMP_SYS(rt_sigqueueinfo), SCMP_SYS(pidfd_send_signal)},
            {argument_is(1, SIGCONT)});
        filter.answer(0, {SCMP_SYS(tgkill), SCMP_SYS(rt_tgsigqueueinfo)}, {argument_is(2, SIGCONT)});
    }
    return filter.program();
}

}  // namespace

const std::string& system_call_filter(bool confined) {
    static const std::array filters{make_filter(false), make_filter(true)};
    return filters[confined ? 1 : 0];
}

}  // namespace seabattle::host
