#include "tests/support/random_rules.hpp"

#include <algorithm>

#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/rules_json.hpp"
#include "protocol/shape.hpp"

namespace seabattle::test {
namespace {

Cells random_shape(int size, Random& random) {
    Cells cells{{0, 0}};
    while (std::ssize(cells) < size) {
        const Cell from = random.pick(cells);
        const Cell step = random.pick(forbidden_neighbours(Touching::corners));
        if (const Cell next{from.x + step.x, from.y + step.y}; std::ranges::count(cells, next) == 0) {
            cells.push_back(next);
        }
    }
    return normalized(cells);
}

Rules unchecked_rules(Random& random) {
    const int longest_side = random.chance(0.1) ? max_board_side : 10;
    Rules rules{
        .name = "random", .width = 1 + random.below(longest_side), .height = 1 + random.below(longest_side)};
    for (int kinds = 1 + random.below(5); kinds > 0; --kinds) {
        const int size = 1 + random.below(5);
        rules.fleet.push_back({"ship " + std::to_string(kinds), 1 + random.below(3),
                               random.chance(0.3) ? random_shape(size, random) : line_shape(size)});
    }
    rules.touching = static_cast<Touching>(random.below(3));
    rules.turn = static_cast<TurnOrder>(random.below(3));
    rules.hit_report = static_cast<HitReport>(random.below(3));
    rules.sunk_report = static_cast<SunkReport>(random.below(2));
    rules.shots = random.chance(0.5) ? 1 : random.below(6);
    rules.mines = random.chance(0.5) ? 0 : random.below(5);
    return rules;
}

}  // namespace

Rules random_rules(Random& random) {
    while (true) {
        const Rules rules = unchecked_rules(random);
        try {
            return rules_from_json(rules_to_json(rules), "random rules", rules.name);
        } catch (const InputError&) {
            continue;
        }
    }
}

}  // namespace seabattle::test
