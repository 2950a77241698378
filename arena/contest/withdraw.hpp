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

    /// Under open entry: names that may enter, and so can be withdrawn before they have a bot.
    std::vector<std::string> expected;
};

/// Changes the marks and no more, and says in a sentence what it did. A process that is playing the folder
/// follows. Repeating a request changes nothing.
std::string mark_withdrawal(const store::Submissions& submissions, const WithdrawRequest& request);

/// The same, and then it writes the reports.
Standings withdraw_bot(const intake::Context& context, const WithdrawRequest& request);

}  // namespace seabattle::contest
