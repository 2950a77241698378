#include "bots/training/table_file.hpp"

#include <cstdio>

namespace seabattle::training {

bool print_table(const std::string& command, std::span<const double> logs, int decimals) {
    std::printf("// Made by `%s`. A log weight for each class of term.", command.c_str());
    for (std::size_t at = 0; at < logs.size(); ++at) {
        std::printf("%c%.*f,", at % 15 == 0 ? '\n' : ' ', decimals, logs[at]);
    }
    std::puts("");
    return std::fflush(stdout) == 0;
}

}  // namespace seabattle::training
