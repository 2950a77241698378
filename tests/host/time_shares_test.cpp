// Who runs, by a clock that the test moves.
#include "arena/host/time_shares.hpp"

#include <deque>

#include "tests/support/catch.hpp"

namespace seabattle::test {
namespace {

using namespace std::chrono_literals;

struct SharedMachine {
    /// Every task asks for its turn ten times a second. Gives the most that ran at once, from the first lap
    /// on.
    int run_for(std::chrono::seconds time) {
        int most = 0;
        for (const host::Instant end = now + time; now < end; now += 100ms) {
            int running = 0;
            for (host::Turn& turn : turns) {
                running += turn.is_due("bot") ? 1 : 0;
            }
            most = std::max(most, running);
        }
        return most;
    }

    host::Instant now;
    host::TimeShares shares{2, [this] { return now; }};
    std::deque<host::Turn> turns;
};

TEST_CASE("Names share the time equally, however many tasks each has") {
    SharedMachine machine;
    for (const char* owner : {"ann", "ann", "ann", "bob", "cat", "dan"}) {
        machine.turns.emplace_back(machine.shares, owner);
    }
    CHECK(machine.run_for(1s) == 6);
    machine.run_for(239s);
    const auto seconds_of = [&](int turn) { return machine.turns[turn].spent_on("bot").count(); };
    for (const double seconds :
         {seconds_of(0) + seconds_of(1) + seconds_of(2), seconds_of(3), seconds_of(5)}) {
        CHECK(std::abs(seconds - 2 * 240.0 / 4) < 10);
    }
}

TEST_CASE("A newcomer waits for nobody, and one that has had more than its share makes way") {
    SharedMachine machine;
    machine.turns.emplace_back(machine.shares, "ann");
    machine.turns.emplace_back(machine.shares, "bob");
    machine.run_for(60s);
    host::Turn& newcomer = machine.turns.emplace_back(machine.shares, "cat");
    machine.run_for(1s);
    CHECK_FALSE(newcomer.is_long());
    machine.run_for(19s);
    CHECK(newcomer.is_long());
    CHECK(std::chrono::round<std::chrono::milliseconds>(newcomer.spent_on("bot")) == 20s);
    CHECK(machine.turns[0].spent_on("bot") + machine.turns[1].spent_on("bot") < 2 * 60s + 20s + 4s);
}

TEST_CASE("A task that rests is not charged, and then takes turns as a long one") {
    SharedMachine machine;
    host::Turn& guest = machine.turns.emplace_back(machine.shares, "ann");
    guest.rest();
    machine.now += 1h;
    CHECK(guest.is_due("bot"));
    CHECK(machine.shares.used_by("ann") == 0s);
    CHECK(guest.is_long());
}

TEST_CASE("Time is charged to whom a task has passed, and is forgotten by halves") {
    SharedMachine machine;
    machine.turns.emplace_back(machine.shares, "ann").pass_to("bob");
    machine.run_for(10s);
    machine.turns.clear();
    const host::Seconds used = machine.shares.used_by("bob");
    CHECK(machine.shares.used_by("ann") == 0s);
    CHECK(used > 9.5s);
    machine.now += 5min;
    CHECK(std::abs(machine.shares.used_by("bob") / used - 0.5) < 1e-9);
}

}  // namespace
}  // namespace seabattle::test
