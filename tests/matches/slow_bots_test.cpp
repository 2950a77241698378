#include "arena/matches/slow_bots.hpp"

#include "tests/support/catch.hpp"

namespace seabattle::test {
namespace {

using namespace std::chrono_literals;

TEST_CASE("A slow start is not taken for slow replies") {
    matches::SlowBotDetector detector(1, 1000);
    matches::BotHooks hooks;
    detector.follow(0, hooks);
    const auto wait = [&](std::chrono::milliseconds time, int requests, int times) {
        for (int count = 0; count < times; ++count) {
            hooks.waited(time, requests);
        }
    };
    wait(8s, 0, 1);
    wait(82ms, 1, 5);
    CHECK_FALSE(detector.holdup());
    wait(8s, 0, 3);
    CHECK(detector.holdup().value().is_starting);
    CHECK(detector.holdup().value().time == 8s);
    wait(200ms, 1, 2000);
    CHECK_FALSE(detector.holdup().value().is_starting);
    CHECK(detector.holdup().value().time == 200ms);
}

}  // namespace
}  // namespace seabattle::test
