#include "arena/host/quick_read.hpp"

#include <fcntl.h>

#include <array>
#include <csignal>

#include "tests/support/catch.hpp"

namespace seabattle::host {

TEST_CASE("a quick read returns what was written, and is broken off on a silent pipe") {
    std::array<int, 2> ends{};
    REQUIRE(pipe2(ends.data(), O_NONBLOCK) == 0);
    const Descriptor reading(ends[0]);
    const Descriptor writing(ends[1]);
    sigset_t inherited{};
    sigaddset(&inherited, SIGURG);
    pthread_sigmask(SIG_BLOCK, &inherited, nullptr);

    ReadWatchdog watchdog;
    QuickReader reader(watchdog, reading.get());
    std::array<char, 16> bytes{};
    REQUIRE(writing.write_all("{}\n"));
    CHECK(reader.read(bytes) == 3);
    CHECK(reader.read(bytes) == 0);
    // It has taken nothing from the pipe's own descriptor.
    REQUIRE(writing.write_all("{}\n"));
    CHECK(read(reading.get(), bytes.data(), bytes.size()) == 3);
}

}  // namespace seabattle::host
