#include "arena/host/quick_read.hpp"

#include <fcntl.h>

#include <csignal>
#include <string>

namespace seabattle::host {
namespace {

constexpr int nudge = SIGURG;

}  // namespace

ReadWatchdog::ReadWatchdog() {
    struct sigaction action {};
    action.sa_handler = [](int) {};
    action.sa_flags = SA_RESTART;
    sigaction(nudge, &action, nullptr);
    thread_ = std::thread([this] { run(); });
}

ReadWatchdog::~ReadWatchdog() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void ReadWatchdog::add(QuickReader& reader) {
    const std::lock_guard lock(mutex_);
    readers_.push_back(&reader);
    if (readers_.size() == 1) {
        wake_.notify_one();
    }
}

void ReadWatchdog::remove(QuickReader& reader) {
    const std::lock_guard lock(mutex_);
    std::erase(readers_, &reader);
}

void ReadWatchdog::run() {
    std::unique_lock lock(mutex_);
    while (!stopping_) {
        wake_.wait(lock, [this] { return stopping_ || !readers_.empty(); });
        wake_.wait_for(lock, tick, [this] { return stopping_; });
        for (QuickReader* reader : readers_) {
            reader->break_off_if_stuck();
        }
    }
}

QuickReader::QuickReader(ReadWatchdog& watchdog, int pipe)
    : watchdog_(watchdog),
      pipe_(open(("/proc/self/fd/" + std::to_string(pipe)).c_str(), O_RDONLY | O_CLOEXEC)) {
    // The arena may have inherited a mask that blocks it.
    sigset_t signals{};
    sigaddset(&signals, nudge);
    pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
    watchdog_.add(*this);
}

QuickReader::~QuickReader() {
    watchdog_.remove(*this);
}

std::size_t QuickReader::read(std::span<char> into) {
    const unsigned steps = steps_.load(std::memory_order_relaxed);
    steps_.store(steps + 1, std::memory_order_relaxed);
    const ssize_t count = ::read(pipe_.get(), into.data(), into.size());
    steps_.store(steps + 2, std::memory_order_relaxed);
    return count > 0 ? count : 0;
}

void QuickReader::break_off_if_stuck() {
    const unsigned steps = steps_.load(std::memory_order_relaxed);
    if (std::exchange(steps_at_last_tick_, steps) == steps && steps % 2 == 1) {
        // The signal makes the kernel start the read again, and this time it cannot block. If the read has
        // ended meanwhile, the signal does no harm.
        fcntl(pipe_.get(), F_SETFL, O_NONBLOCK);
        pthread_kill(thread_, nudge);
    }
}

}  // namespace seabattle::host
