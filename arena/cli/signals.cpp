#include "arena/cli/signals.hpp"

#include <csignal>

namespace seabattle::cli {
namespace {

StopToken by_signal;

}  // namespace

void catch_signals() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction action {};
        sigaction(number, nullptr, &action);
        // nohup means it.
        if (number != SIGHUP || action.sa_handler != SIG_IGN) {
            action.sa_handler = [](int) { by_signal.stop(); };
            action.sa_flags = SA_RESTART;
            sigaction(number, &action, nullptr);
        }
    }
}

const StopToken& signalled() {
    return by_signal;
}

}  // namespace seabattle::cli
