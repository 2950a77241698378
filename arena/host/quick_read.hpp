// A blocking read needs no poll before it, which is a tenth of an instant bot's move. It has no time limit,
// so a watchdog thread breaks off the ones that last.
#pragma once

#include <pthread.h>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <span>
#include <thread>
#include <vector>

#include "arena/support/descriptor.hpp"

namespace seabattle::host {

class QuickReader;

class ReadWatchdog {
public:
    /// A read is broken off after one or two of these.
    static constexpr std::chrono::milliseconds tick{10};

    ReadWatchdog();
    ~ReadWatchdog();
    ReadWatchdog(const ReadWatchdog&) = delete;
    ReadWatchdog& operator=(const ReadWatchdog&) = delete;

    void add(QuickReader& reader);
    void remove(QuickReader& reader);

private:
    void run();

    std::mutex mutex_;
    std::condition_variable wake_;
    std::vector<QuickReader*> readers_;
    bool stopping_ = false;
    std::thread thread_;
};

/// Reads a non-blocking pipe through a second, blocking descriptor. It must live and die on one thread.
class QuickReader {
public:
    QuickReader(ReadWatchdog& watchdog, int pipe);
    ~QuickReader();
    QuickReader(const QuickReader&) = delete;
    QuickReader& operator=(const QuickReader&) = delete;

    /// The number of bytes read. After a 0, which may mean a long wait, the end of the pipe or a lack of
    /// descriptors, go back to polling the pipe.
    std::size_t read(std::span<char> into);

private:
    friend class ReadWatchdog;

    void break_off_if_stuck();

    ReadWatchdog& watchdog_;
    Descriptor pipe_;
    pthread_t thread_ = pthread_self();
    std::atomic<unsigned> steps_{0};  ///< Odd during a read.
    unsigned steps_at_last_tick_ = 0;
};

}  // namespace seabattle::host
