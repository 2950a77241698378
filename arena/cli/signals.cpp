#include "arena/cli/signals.hpp"

#include <sys/time.h>
#include <unistd.h>

#include <csignal>
#include <string_view>

#include "arena/cli/command.hpp"

namespace seabattle::cli {
namespace {

#ifdef SEABATTLE_SANITIZED
constexpr long slowdown = 30;
#else
constexpr long slowdown = 1;
#endif

StopToken by_signal;

// As safe as a kill: the reaper ends the bots, and the store keeps whole transactions.
void cut_off(int /*number*/) {
    constexpr std::string_view stderr_tail =
        "\nseabattle: interrupted; what was stored is kept, and `seabattle report DIR` gives a tournament's "
        "leaderboard\n";
    [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, stderr_tail.data(), stderr_tail.size());
    _exit(exit_interrupted);
}

void ask_to_stop(int number) {
    const long grace_ms = slowdown * (number == SIGTERM ? 800 : 5'000);
    itimerval timer{};
    getitimer(ITIMER_REAL, &timer);
    if (!by_signal.is_stopped() || timer.it_value.tv_sec * 1000 > grace_ms) {
        timer.it_value = {grace_ms / 1000, grace_ms % 1000 * 1000};
        setitimer(ITIMER_REAL, &timer, nullptr);
    }
    by_signal.stop();
}

void handle(int number, void (*handler)(int)) {
    struct sigaction action {};
    sigaction(number, nullptr, &action);
    // nohup means it.
    if (number != SIGHUP || action.sa_handler != SIG_IGN) {
        action.sa_handler = handler;
        action.sa_flags = SA_RESTART;
        sigaction(number, &action, nullptr);
    }
}

}  // namespace

void catch_signals() {
    handle(SIGALRM, cut_off);
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        handle(number, ask_to_stop);
    }
}

const StopToken& signalled() {
    return by_signal;
}

}  // namespace seabattle::cli
