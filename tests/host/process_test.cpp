// What is heard of a process that ends.
#include "arena/host/process.hpp"

#include "arena/host/host.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/workspace.hpp"

namespace seabattle::test {
namespace {

TEST_CASE("A process that has ended before the wait for it is still heard") {
    host::Host host;
    const StopToken stop;
    const host::Job job{host, stop};
    host::Process process(job, {.command = {"echo", "last words"}, .folder = "/"}, host::Task::play);
    REQUIRE(eventually([&] { return process.has_exited(); }));
    CHECK(process.await_exit(std::chrono::seconds(0)));
    CHECK(process.stray_output().text() == "last words\n");
}

}  // namespace
}  // namespace seabattle::test
