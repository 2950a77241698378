#include <algorithm>
#include <set>

#include "arena/games/battleship/waters.hpp"
#include "bots/placers/hiding.hpp"
#include "bots/placers/placer.hpp"
#include "bots/placers/wager.hpp"
#include "tests/bots/matches.hpp"
#include "tests/support/catch.hpp"

namespace seabattle::test {
namespace {

/// What the hider hears while its fleet is sunk row by row.
std::vector<Event> sweep(const Rules& rules, const Fleet& fleet) {
    games::Waters waters(rules, 0);
    waters.place(fleet);
    std::vector<Event> events;
    for (int cell = 0; waters.ships_afloat() > 0; ++cell) {
        waters.land(Cells{rules.cell(cell)}, events);
    }
    return events;
}

std::vector<Event> search_by(bots::Shooter& shooter, const Rules& rules, const Fleet& fleet) {
    games::Waters waters(rules, 1);
    waters.place(fleet);
    shooter.start_game();
    std::vector<Event> events;
    while (waters.ships_afloat() > 0) {
        Cells shots;
        shooter.aim(waters.board(), 1, shots);
        waters.land(shots, events);
        shooter.hear({&events.back(), 1});
    }
    std::ranges::for_each(events, [](Event& event) { event.by = 1; });
    return events;
}

}  // namespace

TEST_CASE("a match's first fleet on classic leaves the one-cell ships more room than a later one") {
    const Rules& rules = *find_preset("classic");
    const bots::Hiding hiding(rules);
    const auto room_in = [&](const Fleet& fleet) {
        games::Waters waters(rules, 0);
        waters.place(fleet);
        std::vector<Event> events;
        for (const Ship& ship : fleet.ships) {
            for (const Cell cell : ship.cells.size() > 1 ? ship.cells : Cells()) {
                waters.land(Cells{cell}, events);
            }
        }
        return std::ranges::count(waters.board().marks(), mark::open);
    };
    constexpr int fleets = 40;
    Random random(1);
    std::int64_t gained = 0;
    for (int fleet = 0; fleet < fleets; ++fleet) {
        gained += room_in(bots::adaptive_placer(rules, Random(fleet))->place()) -
                  room_in(hiding.terms().fleet_of(hiding.draw(random)));
    }
    CHECK(gained > fleets);
}

TEST_CASE("the adaptive placer hides where the opponent looks last, with a new fleet each game") {
    const Rules& rules = *find_preset("american");
    const auto placer = bots::adaptive_placer(rules, Random(1));
    std::set<std::vector<Cells>> fleets;
    int hidden = 0;
    for (int game = 0; game < 12; ++game) {
        const Fleet fleet = placer->place();
        fleets.insert(ship_cells(fleet));
        const std::vector<Event> events = sweep(rules, fleet);
        hidden += game >= 2 && events.size() > 90;
        placer->hear(events);
    }
    CHECK(hidden == 10);
    CHECK(fleets.size() == 12);
}

TEST_CASE("the audit finds a habit only where there is one, and no ships spared by the equilibrium",
          "[simulation]") {
    const Rules& rules = *find_preset("american");
    const bots::Hiding hiding(rules);
    const auto [make, least_habit, most_habit] =
        GENERATE(table<decltype(&bots::hunt_shooter), double, double>(
            {{bots::hunt_shooter, -0.03, 0.03}, {bots::density_shooter, 0.18, 1}}));
    const auto shooter = make(rules, Random(2));
    bots::Audit audit(rules, hiding.equilibrium());
    Random random(3);
    constexpr int games = 100;
    double habit = 0;
    double spared = 0;
    for (int game = 0; game < games; ++game) {
        const bots::Layout layout = hiding.draw(random);
        const bots::Verdict verdict =
            audit.judge(layout, search_by(*shooter, rules, hiding.terms().fleet_of(layout)));
        CHECK(verdict.habit.has_value() == (game > 0));
        habit += verdict.habit.value_or(0) / games;
        spared += verdict.ships_spared / games;
    }
    CHECK(habit > least_habit);
    CHECK(habit < most_habit);
    CHECK(spared == Approx(0).margin(0.6));
}

TEST_CASE("the wager starts at the equilibrium, leaves it for a habit, and comes back when punished") {
    bots::Wager wager;
    CHECK(wager.tilt() == 0);
    const auto games_until = [&](bool tilts, bots::Verdict verdict) {
        int games = 0;
        for (; (wager.tilt() > 0) != tilts && games < 100; ++games) {
            wager.settle(verdict);
        }
        return games;
    };
    CHECK(games_until(true, {0.05, 0.1, 3}) == 100);
    CHECK(games_until(true, {0.5, 0, 0}) <= 2);
    CHECK(games_until(false, {0.5, 0, 2}) == 100);
    // A long run of gains does not excuse a long run of losses.
    CHECK(games_until(false, {0.5, 0, -3}) <= 4);
    const int first_rest = games_until(true, {0.5, 0, 0});
    CHECK(games_until(false, {0.5, 0, -3}) <= 2);
    CHECK(games_until(true, {0.5, 0, 0}) == 2 * first_rest);
    CHECK(games_until(false, {0, 0, 0}) < 10);
    CHECK(games_until(true, {0, 0.7, 0}) <= 3);
}

TEST_CASE("the equilibrium's fleets outlast uniform ones against the shooter that expects them",
          "[simulation]") {
    const Rules& rules = *find_preset("classic");
    double shots = 0;
    constexpr int games = 150;
    for (int game = 0; game < games; ++game) {
        shots += shots_to_sink(rules, *bots::search_shooter(rules, Random(game)),
                               bots::adaptive_placer(rules, Random(games + game))->place());
    }
    CHECK(shots / games > 57);
}

}  // namespace seabattle::test
