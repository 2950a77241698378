#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "arena/host/host.hpp"
#include "arena/store/records.hpp"

namespace seabattle::tournament {

struct Absence {
    std::string cause;  ///< Printable.
    bool declined = false;
};

/// Starts each bot once and says `hello`. Gives, for each, why it cannot play, or nothing if it can.
std::vector<std::optional<Absence>> roll_call(host::Host& host, const games::Game& game,
                                              const store::Settings& settings,
                                              std::span<const store::Entrant> bots, int jobs);

}  // namespace seabattle::tournament
