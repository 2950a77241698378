#include "arena/contest/game_choice.hpp"

#include "arena/intake/line_up.hpp"

namespace seabattle::contest {

model::GameFilter GameChoice::filter(const store::Submissions& submissions, const model::Plan& plan) const {
    if (result && result != model::GameResult::draw && !bot && !opponent) {
        throw intake::BadField("result", "needs --bot, to say whose wins or losses");
    }
    const model::GameFilter found{intake::entrant_named(submissions, plan.bots, "bot", bot), forfeits,
                                  intake::entrant_named(submissions, plan.bots, "opponent", opponent),
                                  result};
    if (found.bot && found.bot == found.opponent) {
        throw intake::BadField("opponent", "names the same bot as --bot, and no bot plays itself");
    }
    return found;
}

}  // namespace seabattle::contest
