// seabattle-self-play: writes one preset's table for bots/priors/tables.
#include <cstdio>

#include "bots/training/self_play/self_play.hpp"
#include "bots/training/table_file.hpp"
#include "protocol/text.hpp"

int main(int argc, char** argv) {
    using namespace seabattle;
    const Rules* rules = argc == 3 ? find_preset(argv[1]) : nullptr;
    const int rounds = argc == 3 ? parse_number<int>(argv[2]).value_or(0) : 0;
    // With mines, or a shot for each ship afloat, a game depends on the shooter's own fleet.
    if (rules == nullptr || rules->mines > 0 || rules->shots == Rules::shots_afloat || rounds < 1) {
        std::fputs("Usage: seabattle-self-play classic|american|five-ships|salvo|carriers ROUNDS >FILE\n",
                   stderr);
        return 2;
    }
    int round = 0;
    const std::vector<double> logs = training::self_play(*rules, rounds, [&](double shots) {
        std::fprintf(stderr, "round %d: %.2f shots\n", ++round, shots);
    });
    return training::print_table("seabattle-self-play " + rules->name + " " + std::to_string(rounds), logs, 2)
               ? 0
               : 1;
}
