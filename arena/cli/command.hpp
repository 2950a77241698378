// Commands as data. The parser, the man page and the completions are all made from it.
#pragma once

#include <string>
#include <vector>

#include "arena/support/arguments.hpp"

namespace seabattle::cli {

inline constexpr int exit_done = 0;
inline constexpr int exit_failed = 1;
inline constexpr int exit_bad_input = 2;
inline constexpr int exit_interrupted = 130;

struct Operands {
    std::string usage;  ///< Such as `DIR ID`.
    std::string help;
    int least = 0;
    int most = 0;
};

struct Command {
    std::string name;
    std::string summary;
    Operands operands;
    std::vector<Option> options;
    int (*run)(const Arguments&) = nullptr;
};

/// Parses the words after the program name, and runs the command. Throws InputError for bad usage.
int dispatch(const std::vector<std::string>& words);

/// Every command, in the order of the help text.
const std::vector<Command>& commands();

}  // namespace seabattle::cli
