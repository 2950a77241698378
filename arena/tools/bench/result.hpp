// How one bot did on a bench.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/model/usage.hpp"
#include "protocol/reason.hpp"

namespace seabattle::tools {

struct BenchForfeit {
    std::int64_t game = 0;
    Reason reason = Reason::crash;
    std::string detail;       ///< Untrusted, as is the next.
    std::string stderr_tail;  ///< The end of its stderr.
};

/// What a bot's games show besides their shots.
struct Conduct {
    std::int64_t forfeits = 0;
    std::int64_t resignations = 0;
    std::optional<BenchForfeit> first_forfeit;
    model::Usage usage;

    void add(const Conduct& later) {
        forfeits += later.forfeits;
        resignations += later.resignations;
        first_forfeit = first_forfeit ? first_forfeit : later.first_forfeit;
        usage.add(later.usage);
    }
};

struct BenchResult {
    std::string name;

    /// By game. A forfeit or a resignation counts as the worst that its bot could have done.
    std::vector<int> shots;

    std::vector<double> adjusted;  ///< The same with the luck taken out; empty unless the fleets are uniform.
    Conduct conduct;
};

}  // namespace seabattle::tools
