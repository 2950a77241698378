// seabattle-oracle: writes what one preset's first game adds to the equilibrium, for bots/priors/tables.
#include <cstdio>

#include "bots/training/oracle/oracle.hpp"
#include "bots/training/table_file.hpp"
#include "protocol/text.hpp"

int main(int argc, char** argv) {
    using namespace seabattle;
    const std::string name = argc == 3 ? argv[1] : "";
    const int rounds = argc == 3 ? parse_number<int>(argv[2]).value_or(0) : 0;
    if ((name != "classic" && name != "american") || rounds < 1) {
        std::fputs("Usage: seabattle-oracle classic|american ROUNDS >FILE\n", stderr);
        return 2;
    }
    int round = 0;
    const std::vector<double> logs = training::double_oracle(*find_preset(name), rounds, [&](double gain) {
        std::fprintf(stderr, "round %d: the attackers gain %.2f misses\n", ++round, gain);
    });
    return training::print_table("seabattle-oracle " + name + " " + std::to_string(rounds), logs, 3) ? 0 : 1;
}
