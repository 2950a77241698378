// The move clock and the CPU account, mostly on a made-up machine.
#include <csignal>

#include "arena/host/move_clock.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/workspace.hpp"

namespace seabattle::test {
namespace {

using namespace std::chrono_literals;
using std::chrono::nanoseconds;

struct Machine : host::Gauges {
    host::Instant time{1h};
    nanoseconds queued{};
    nanoseconds bot_cpu{};
    nanoseconds overdraft{};
    bool runnable = true;

    host::Instant now() const override { return time; }
    nanoseconds arena_queue_time() const override { return queued; }
    nanoseconds bot_cpu_time() const override { return bot_cpu; }
    nanoseconds others_overdraft(bool /*fresh*/) const override { return overdraft; }
    bool bot_wants_a_core() const override { return runnable; }
};

struct Move {
    Machine machine;
    host::MoveClock clock{machine};

    Move() { clock.start(); }

    /// The milliseconds on the clock after a lap that was meant to take `expected`.
    std::int64_t lap(nanoseconds time, bool replied, nanoseconds expected = 25ms) {
        machine.time += time;
        clock.end_lap(expected, replied);
        clock.allow_for_others(true);
        return clock.took() / 1ms;
    }
};

TEST_CASE_METHOD(Move, "A move costs its wall time") {
    CHECK(lap(25ms, false) == 25);
    CHECK(lap(7ms, true) == 32);
    clock.start();
    CHECK(lap(1ms, true) == 1);
}

TEST_CASE_METHOD(Move, "A suspension stops the clock") {
    CHECK(lap(1h, false) == 25);
    CHECK(lap(1h, true) == 25);
}

TEST_CASE_METHOD(Move, "The arena's wait for a core does not stop the clock") {
    machine.queued += 1475ms;
    SECTION("if no reply has come") {
        CHECK(lap(1500ms, false) == 1500);
    }
    SECTION("if the bot worked all that while") {
        machine.bot_cpu += 1500ms;
        CHECK(lap(1500ms, true) == 1480);
    }
    SECTION("but a reply that may have waited in the pipe is not charged for it") {
        CHECK(lap(1500ms, true) == 0);
    }
}

TEST_CASE_METHOD(Move, "A bot gets back what another bot has taken from it, and no more") {
    machine.overdraft += 60ms;
    SECTION("kept from a core") {
        machine.bot_cpu += 10ms;
        CHECK(lap(100ms, false, 100ms) == 40);
    }
    SECTION("on a core for most of the time") {
        machine.bot_cpu += 90ms;
        CHECK(lap(100ms, false, 100ms) == 90);
    }
    SECTION("asleep") {
        machine.runnable = false;
        CHECK(lap(100ms, false, 100ms) == 100);
    }
    SECTION("before its move") {
        clock.start();
        CHECK(lap(100ms, false, 100ms) == 100);
    }
}

TEST_CASE("A bot may use one core while it owes a reply, and cannot save time up") {
    const host::Instant start{1h};
    host::CpuAccount account;
    account.request_sent(start);
    CHECK(account.settle(500ms, start + 500ms) == 0ms);
    CHECK(account.settle(500ms, start + 5s) == 0ms);
    // Two cores for 100 ms. The first 20 ms might have been the kernel's rounding.
    CHECK(account.settle(700ms, start + 5100ms) == 80ms);
    account.reply_taken(start + 5100ms);
    CHECK(account.settle(1000ms, start + 6s) == 300ms);
    CHECK(account.overdraft() == 380ms);
}

TEST_CASE("The real gauges see a bot that thinks out of turn") {
    Workspace work;
    const Running running = work.start({"sh", "-c", "echo $$ >id; mv id started; while :; do :; done"});
    REQUIRE(eventually([&] { return fs::exists(work.path("started")); }));
    host::Watch ponderer{.root = std::stoi(work.read("started")), .limit_kb = 1 << 20};
    const host::Watch opponent;
    host::Monitor monitor;
    monitor.add(ponderer);
    const host::SystemGauges own(monitor, ponderer);
    CHECK(eventually([&] { return host::SystemGauges(monitor, opponent).others_overdraft(true) > 50ms; }));
    CHECK(own.bot_cpu_time() > 50ms);
    CHECK(own.bot_wants_a_core());
    running.signal(SIGSTOP);
    CHECK(eventually([&] { return !own.bot_wants_a_core(); }));
    monitor.remove(ponderer);
    CHECK(own.others_overdraft(true) == 0ms);
}

}  // namespace
}  // namespace seabattle::test
