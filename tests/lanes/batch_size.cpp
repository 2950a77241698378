#include "arena/matches/batch_size.hpp"

#include <functional>

#include "tests/support/catch.hpp"

namespace seabattle::matches {
namespace {

/// The size that it comes to, for a batch of n matches that takes `seconds(n)`, `memory(n)` of the limit, and
/// `clock(n)` of a single clock over its slowest batch.
int settled_size(
    const std::function<double(int)>& seconds,
    const std::function<double(int)>& memory = [](int) { return 0.01; },
    const std::function<double(int)>& clock = [](int) { return 0.0; }) {
    BatchSize size;
    double peak = 0;
    for (int batch = 0; batch < 12; ++batch) {
        const int matches = size.next();
        peak = std::max(peak, memory(matches));
        CHECK(peak < 1);
        size.learn({matches, std::chrono::milliseconds(static_cast<int>(1'000 * seconds(matches))), peak,
                    clock(matches)});
        CHECK(clock(matches) < 1);
    }
    return size.next();
}

TEST_CASE("Quick bots get the most lanes, and slow ones what ends within seconds") {
    CHECK(settled_size([](int matches) { return 0.01 * matches; }) == BatchSize::most);
    CHECK(settled_size([](int matches) { return 0.2 * matches; }) == 10);
    CHECK(settled_size([](int matches) { return 30.0 * matches; }) == 1);
}

TEST_CASE("A slow bot gets more lanes if a batch costs it little more than one request") {
    CHECK(settled_size([](int matches) { return 12 + 0.05 * matches; }) == BatchSize::most);
}

TEST_CASE("Lanes never take a bot to its limit of memory") {
    const int size = settled_size([](int matches) { return 0.01 * matches; },
                                  [](int matches) { return 0.05 + 0.04 * matches; });
    CHECK(size > 4);
    CHECK(size < 24);
}

TEST_CASE("A batch is kept within a single clock") {
    CHECK(settled_size([](int matches) { return 0.01 * matches; }, [](int /*matches*/) { return 0.01; },
                       [](int matches) { return 0.04 * matches; }) == 12);
}

TEST_CASE("A bot whose process fails gets fewer lanes from then on") {
    BatchSize size;
    size.learn({.matches = 32, .lost_process = true});
    CHECK(size.ceiling() == 8);
    size.learn({8, std::chrono::milliseconds(10), 0.01});
    CHECK(size.next() == 8);
    size.learn({8, std::chrono::milliseconds(10), 0.01});
    CHECK(size.next() == 8);
}

}  // namespace
}  // namespace seabattle::matches
