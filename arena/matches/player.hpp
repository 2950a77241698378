// Whoever answers a seat's requests, one at a time: a bot's process, or a person at the terminal.
#pragma once

#include <string>

#include "arena/model/answer.hpp"
#include "protocol/reason.hpp"

namespace seabattle::matches {

class Player {
public:
    virtual ~Player() = default;

    /// Takes the lines, the last of them a request, and waits for the answer. Throws a Foul if none comes.
    virtual model::Answer ask(std::string& lines, std::chrono::nanoseconds limit) = 0;

    /// The player has forfeited, and its next request will be a `hello`. Throws if the fault turns out to be
    /// the machine's.
    virtual model::Traces dismiss(const Foul& foul) = 0;
};

}  // namespace seabattle::matches
