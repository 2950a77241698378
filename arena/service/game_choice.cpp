#include "arena/service/game_choice.hpp"

#include "arena/service/line_up.hpp"

namespace seabattle::service {

model::GameFilter GameChoice::filter(const store::Submissions& submissions, const model::Plan& plan) const {
    if (result && result != model::GameResult::draw && !bot && !opponent) {
        throw BadField("result", "needs --bot, to say whose wins or losses");
    }
    const model::GameFilter found{entrant_named(submissions, plan.bots, "bot", bot), forfeits,
                                  entrant_named(submissions, plan.bots, "opponent", opponent), result};
    if (found.bot && found.bot == found.opponent) {
        throw BadField("opponent", "names the same bot as --bot, and no bot plays itself");
    }
    return found;
}

}  // namespace seabattle::service
