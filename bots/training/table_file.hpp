// Writes a file of bots/priors/tables.
#pragma once

#include <span>
#include <string>

namespace seabattle::training {

/// To stdout. `logs` are by class of term, and `command` is the one that made them. False if the write fails.
bool print_table(const std::string& command, std::span<const double> logs, int decimals);

}  // namespace seabattle::training
