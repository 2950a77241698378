#include "arena/formats/ladder/closing.hpp"

#include "arena/contest/stored_rounds.hpp"
#include "arena/formats/ladder/options.hpp"

namespace seabattle::formats {

bool close_ladder(model::Plan& plan, const std::vector<std::string>& in_time) {
    if (plan.closed_at_match) {
        return false;
    }
    contest::set_state(plan, LadderState{allowance_of(plan), in_time});
    plan.closed_at_match = contest::StoredRounds(plan).match_count();
    allow_games_for(plan, std::ranges::count_if(plan.bots, &model::Entrant::is_ranked));
    return true;
}

bool reopen_ladder(model::Plan& plan) {
    if (!plan.closed_at_match) {
        return false;
    }
    plan.closed_at_match.reset();
    allow_games_for(plan, std::ranges::count_if(plan.bots, &model::Entrant::is_ranked));
    return true;
}

}  // namespace seabattle::formats
