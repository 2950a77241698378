// Prints the random rule set of a seed, as a rules file.
#include <cstdio>
#include <cstdlib>

#include "protocol/json.hpp"
#include "protocol/rules_json.hpp"
#include "tests/support/random_rules.hpp"

int main(int count, char** arguments) {
    using namespace seabattle;
    if (count != 2) {
        std::fputs("Usage: random_rules SEED\n", stderr);
        return 2;
    }
    Random random(std::strtoull(arguments[1], nullptr, 10));
    std::puts(json_text(rules_to_json(test::random_rules(random))).c_str());
}
