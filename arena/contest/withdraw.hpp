// Takes a bot out of a tournament, or puts it back. It changes marks in the plan, and deletes nothing.
#pragma once

#include <string>

#include "arena/contest/standings.hpp"
#include "arena/intake/context.hpp"

namespace seabattle::contest {

struct WithdrawRequest {
    enum class Step { withdraw, make_void, undo };

    fs::path folder;
    std::string bot;
    Step step = Step::withdraw;
};

/// Repeating a request changes nothing.
Standings withdraw_bot(const intake::Context& context, const WithdrawRequest& request);

}  // namespace seabattle::contest
