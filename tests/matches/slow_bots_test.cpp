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

TEST_CASE("One slow reply in each match is not taken for the bot's pace") {
    matches::SlowBotDetector detector(1, 5000);
    std::array<matches::BotHooks, 8> matches;
    for (matches::BotHooks& hooks : matches) {
        detector.follow(0, hooks);
        for (const std::chrono::milliseconds time : {1ms, 2500ms, 20ms}) {
            hooks.waited(time, 1);
        }
    }
    CHECK_FALSE(detector.holdup());
}

}  // namespace
}  // namespace seabattle::test
