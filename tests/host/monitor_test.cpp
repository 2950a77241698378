#include "arena/host/monitor.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "tests/support/catch.hpp"

namespace seabattle::test {
namespace {

TEST_CASE("A bot that has not yet begun its program is not charged with the arena's memory") {
    const pid_t child = fork();
    if (child == 0) {
        pause();
        _exit(0);
    }
    REQUIRE(child > 0);
    host::Watch watch{.root = child, .limit_kb = 1};
    watch.sample(host::process_tree(child));
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    CHECK(watch.excess == host::Excess::none);
    CHECK(watch.peak_kb == 0);
    CHECK(host::has_executed(getpid()));
}

}  // namespace
}  // namespace seabattle::test
