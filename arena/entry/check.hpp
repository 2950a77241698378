#pragma once

#include <string>
#include <vector>

#include "arena/host/host.hpp"
#include "arena/store/records.hpp"
#include "arena/tournament/logs.hpp"

namespace seabattle::entry {

struct CheckResult {
    std::vector<std::string> problems;  ///< Printable, as are the warnings.
    std::vector<std::string> warnings;
    int games = 0;
    store::Usage usage;
};

/// Plays the bot through the protocol against the `random` level, and lists all that goes wrong.
/// `logs` may be null.
CheckResult check_bot(host::Host& host, const games::Game& game, const store::Settings& settings,
                      const store::Entrant& bot, tournament::Logs* logs);

}  // namespace seabattle::entry
