#include "arena/host/interrupt.hpp"

#include <atomic>
#include <csignal>

namespace seabattle::host {
namespace {

std::atomic<bool> interrupted{false};

}  // namespace

void catch_interrupts() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction action {};
        sigaction(number, nullptr, &action);
        // nohup means it.
        if (number != SIGHUP || action.sa_handler != SIG_IGN) {
            action.sa_handler = [](int) { interrupted = true; };
            action.sa_flags = SA_RESTART;
            sigaction(number, &action, nullptr);
        }
    }
}

bool is_interrupted() {
    return interrupted.load(std::memory_order_relaxed);
}

}  // namespace seabattle::host
