// The move clock, mostly on a made-up machine.

#include <csignal>

#include "arena/host/move_clock.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/workspace.hpp"

namespace seabattle::test {
namespace {

using namespace std::chrono_literals;
using std::chrono::nanoseconds;
using Lap = host::MoveClock::Lap;

struct Machine : host::Gauges {
    host::Instant time{1h};
    host::BotTimes bot{.threads = {{1}}};
    nanoseconds queued{};
    nanoseconds stolen{};
    bool overloaded = false;

    host::Instant now() const override { return time; }
    host::BotTimes bot_times() const override { return bot; }
    nanoseconds arena_wait() const override { return queued; }
    nanoseconds stolen_time(bool /*fresh*/) const override { return stolen; }
    bool is_overloaded() const override { return overloaded; }
};

struct Move {
    Machine machine;
    host::MoveClock clock{machine};

    Move() { clock.start(100ms); }

    void work(std::size_t thread, nanoseconds ran, nanoseconds waited, bool is_ready = false) {
        std::vector<host::ThreadTimes>& threads = machine.bot.threads;
        threads.resize(std::max(threads.size(), thread + 1));
        threads[thread] = {static_cast<pid_t>(thread + 1), is_ready, threads[thread].ran + ran,
                           threads[thread].waited + waited};
        machine.bot.cpu += ran;
    }

    /// The milliseconds on the clock after a lap, which was meant to take that long unless it says otherwise.
    std::int64_t lap(nanoseconds time, Lap kind, std::optional<nanoseconds> expected = std::nullopt) {
        machine.time += time;
        clock.end_lap(expected.value_or(time), kind);
        return clock.took() / 1ms;
    }
};

TEST_CASE_METHOD(Move, "A bot that sleeps or computes is charged the wall time") {
    CHECK(lap(25ms, Lap::silent) == 25);
    work(0, 25ms, 0ms, true);
    CHECK(lap(25ms, Lap::silent) == 50);
    work(0, 7ms, 0ms);
    CHECK(lap(7ms, Lap::last) == 57);
    clock.start(100ms);
    CHECK(lap(100ms, Lap::silent) == 100);
    CHECK(clock.has_run_out());
}

TEST_CASE_METHOD(Move, "A suspension stops the clock") {
    CHECK(lap(1h, Lap::silent, 25ms) == 25);
    CHECK(lap(1h, Lap::last, 25ms) == 50);
}

TEST_CASE_METHOD(Move, "A bot is not charged for its wait for a core") {
    SECTION("that has ended") {
        work(0, 30ms, 265ms);
        CHECK(lap(295ms, Lap::last) == 30);
    }
    SECTION("that the kernel has yet to count") {
        work(0, 0ms, 0ms, true);
        for (int laps = 0; laps < 20; ++laps) {
            CHECK(lap(25ms, Lap::silent) == 0);
        }
        work(0, 10ms, 500ms);
        CHECK(lap(10ms, Lap::last) == 10);
    }
    SECTION("in two threads that take turns") {
        work(0, 0ms, 150ms);
        work(1, 1ms, 149ms);
        CHECK(lap(300ms, Lap::last) <= 2);
    }
    SECTION("in a thread that has ended") {
        work(1, 0ms, 0ms, true);
        lap(200ms, Lap::silent);
        work(1, 20ms, 200ms);
        machine.bot.threads.pop_back();
        CHECK(lap(20ms, Lap::last) == 20);
    }
    SECTION("that a hypervisor took") {
        work(0, 30ms, 0ms);
        machine.stolen += 200ms;
        CHECK(lap(230ms, Lap::last) == 30);
    }
}

TEST_CASE_METHOD(Move, "A bot that waits and sleeps is charged for its sleep") {
    work(0, 10ms, 200ms);
    CHECK(lap(320ms, Lap::silent) == 120);
}

TEST_CASE_METHOD(Move, "Threads buy no time") {
    SECTION("by keeping each other from a core") {
        for (std::size_t thread = 0; thread < 10; ++thread) {
            work(thread, 4ms, 36ms);
        }
        CHECK(lap(130ms, Lap::last) == 130);
    }
    SECTION("on a busy machine") {
        for (std::size_t thread = 0; thread < 10; ++thread) {
            work(thread, 11ms, 900ms);
        }
        CHECK(lap(911ms, Lap::last) == 110);
    }
}

TEST_CASE_METHOD(Move, "The arena's own wait for a core") {
    lap(5ms, Lap::silent);
    machine.queued += 1475ms;
    SECTION("does not stop the clock of a bot that is silent") {
        CHECK(lap(1500ms, Lap::silent, 25ms) == 1505);
    }
    SECTION("nor of one that worked all that while") {
        work(0, 1500ms, 0ms);
        CHECK(lap(1500ms, Lap::last, 25ms) == 1500);
    }
    SECTION("but is not charged to a reply that may have lain in the pipe") {
        CHECK(lap(1500ms, Lap::last, 25ms) == 30);
    }
}

TEST_CASE_METHOD(Move, "A bot that gets no core at all") {
    work(0, 0ms, 0ms, true);
    CHECK(lap(11s, Lap::silent) == 0);
    SECTION("stops the arena if the machine is to blame") {
        machine.overloaded = true;
        CHECK_THROWS_WITH(lap(2s, Lap::silent), Has("too busy"));
    }
    SECTION("and otherwise has the rest of its clock in wall time") {
        CHECK(lap(2s, Lap::silent) == 0);
        CHECK(lap(100ms, Lap::silent) == 100);
    }
}

TEST_CASE("The real gauges see a process run, and stop") {
    Workspace work;
    const Running running = work.start({"sh", "-c", "echo $$ >id; mv id started; while :; do :; done"});
    REQUIRE(eventually([&] { return fs::exists(work.path("started")); }));
    const host::Watch watch{.root = std::stoi(work.read("started"))};
    host::Monitor monitor;
    const host::SystemGauges gauges(monitor, watch);
    CHECK(eventually([&] { return gauges.bot_times().threads.at(0).ran > 50ms; }));
    CHECK(gauges.bot_times().cpu > 50ms);
    CHECK(gauges.bot_times().threads.at(0).is_ready);
    running.signal(SIGSTOP);
    CHECK(eventually([&] { return !gauges.bot_times().threads.at(0).is_ready; }));
}

TEST_CASE("Stolen time is that of the core which lost most") {
    const Workspace work;
    const auto stat_with = [&](int first, int second) {
        const auto line = [](const std::string& name, int steal) {
            return name + " 1 2 3 4 5 6 7 " + std::to_string(steal) + " 9 10\n";
        };
        return work.write(
            "stat", line("cpu ", first + second) + line("cpu0", first) + line("cpu1", second) + "intr 5\n");
    };
    host::StolenTime stolen(stat_with(500, 700));
    stat_with(503, 701);
    stolen.sample();
    CHECK(stolen.total() == host::time_of_ticks(3));
}

}  // namespace
}  // namespace seabattle::test
