// What a ladder stores beside its rounds.
#pragma once

#include "arena/contest/format_options.hpp"

namespace seabattle::formats {

/// On a ladder, `Settings::games` is the most that a bot asks for.
struct LadderOptions {
    double precision = 30;  ///< Half of an interval, in Elo.
};
BOOST_DESCRIBE_STRUCT(LadderOptions, (), (precision))

struct LadderState {
    std::int64_t allowance = 0;        ///< The games that it may still schedule before anything new enters.
    std::vector<std::string> in_time;  ///< As NAME@VERSION: those that had yet to enter when it closed.
};
BOOST_DESCRIBE_STRUCT(LadderState, (), (allowance, in_time))

inline double precision_of(const model::Settings& settings) {
    return contest::options_of<LadderOptions>(settings).precision;
}

inline std::int64_t allowance_of(const model::Plan& plan) {
    return contest::state_of<LadderState>(plan).allowance;
}

inline void set_allowance(model::Plan& plan, std::int64_t games) {
    contest::set_state(plan, LadderState{games, contest::state_of<LadderState>(plan).in_time});
}

/// So many more bots are to be measured. A ladder with games to give is not complete.
inline void allow_games_for(model::Plan& plan, std::int64_t bots) {
    set_allowance(plan, allowance_of(plan) + plan.settings.games * bots);
    plan.complete = plan.complete && allowance_of(plan) == 0;
}

}  // namespace seabattle::formats
