// Questions to the person at the terminal, or at the other end of a pipe.
#pragma once

#include <functional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "protocol/rules.hpp"

namespace seabattle::tools {

using Words = std::vector<std::string>;

/// A wrong answer, which costs nothing. `what()` explains it.
class Slip : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class EndOfInput : public std::exception {};
class Resignation : public std::exception {};

/// Asks until the answer is yes or no. Throws EndOfInput.
bool confirm(const std::string& question);

/// Asks until `take` accepts the words of a line, in lower case; a Slip or a Foul from it is explained.
/// `help` and `quit` are answered here. Throws EndOfInput or Resignation.
void ask(const std::string& prompt, const std::string& help, const std::function<void(const Words&)>& take);

/// Throws a Slip unless every word is a cell of the board.
Cells cells_of(const Rules& rules, const Words& words);

/// Long enough to follow a shot. Only on a terminal.
void pause_briefly();

}  // namespace seabattle::tools
