#include <thread>

#include "arena/host/bot_process.hpp"
#include "tests/support/catch.hpp"

using namespace seabattle;
using namespace std::chrono_literals;

TEST_CASE("Stopping one job ends its waits, and leaves the host to the others") {
    host::Host host;
    const StopToken all;
    StopToken first(&all);
    const StopToken second(&all);
    const host::Job stopped{host, first};
    const host::Job running{host, second};
    host::CoreLease core(host.cores());
    host::BotProcess mute(stopped, {.command = {"sleep", "600"}, .folder = "/"}, core);
    host::BotProcess echo(running, {.command = {"cat"}, .folder = "/"}, core);
    const std::jthread stopper([&] { first.stop(); });
    CHECK_THROWS_AS(mute.ask("hello\n", 600s), Interrupted);
    CHECK(echo.ask("hello\n", 600s).line == "hello");
    CHECK_FALSE(all.is_stopped());
}
