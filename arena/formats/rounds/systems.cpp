#include "arena/formats/rounds/systems.hpp"

#include <numeric>
#include <set>

#include "arena/formats/grades/grading.hpp"
#include "arena/formats/groups/pairing.hpp"
#include "arena/formats/knockout/pairing.hpp"
#include "arena/formats/swiss/pairing.hpp"

namespace seabattle::formats {
namespace {

/// So that a bot which comes back cannot change a result that later rounds were paired from.
void call_off_unplayed(model::Plan& plan, const Scoreboard& board) {
    // One bot's grade does not depend on another's, so its matches can wait for it.
    if (plan.rounds.empty() || plan.settings.system == model::System::grades) {
        return;
    }
    std::set<std::array<int, 2>> unplayed;
    for (const PairingResult& pairing : board.pairings(plan, plan.rounds.size() - 1)) {
        if (pairing.decision == Decision::pending) {
            unplayed.insert(pairing.bots);
        }
    }
    for (model::Pairing& pairing : plan.rounds.back()) {
        if (unplayed.contains(pairing.bots)) {
            pairing.left = {!plan.bots[pairing.bots[0]].plays(), !plan.bots[pairing.bots[1]].plays()};
        }
    }
}

bool add_round(model::Plan& plan, model::Round round) {
    if (round.empty()) {
        return false;
    }
    plan.rounds.push_back(std::move(round));
    return true;
}

bool schedule_ladder(model::Plan& plan, const Scoreboard& board, RoundLength length) {
    model::Round round = next_ladder_round(plan, board, length);
    for (const model::Pairing& pairing : round) {
        plan.allowance -= pairing.games;
    }
    plan.allowance = round.empty() ? 0 : plan.allowance;
    return add_round(plan, std::move(round));
}

}  // namespace

bool schedule_more(model::Plan& plan, const Scoreboard& board, RoundLength ladder_length) {
    call_off_unplayed(plan, board);
    switch (plan.settings.system) {
        case model::System::round_robin:
            break;
        case model::System::swiss:
            return add_round(plan, next_swiss_round(plan, board));
        case model::System::knockout: {
            std::vector<int> seeds(plan.bots.size());
            std::iota(seeds.begin(), seeds.end(), 0);
            return schedule_knockout(plan, board, 0, seeds);
        }
        case model::System::groups:
            return plan.rounds.empty()
                       ? add_round(plan, group_round(plan))
                       : schedule_knockout(plan, board, 1,
                                           qualifiers(plan, group_contest(plan, board).groups));
        case model::System::ladder:
            return schedule_ladder(plan, board, ladder_length);
        case model::System::grades:
            return add_round(plan, next_grading_round(plan, board));
    }
    return false;
}

Contest contest_of(const model::Plan& plan, const Scoreboard& board) {
    Contest contest;
    switch (plan.settings.system) {
        case model::System::round_robin:
        case model::System::ladder:
            break;
        case model::System::swiss:
            return swiss_contest(plan, board);
        case model::System::knockout:
            add_knockout(contest, plan, board, 0);
            break;
        case model::System::groups:
            contest = group_contest(plan, board);
            add_knockout(contest, plan, board, 1);
            break;
        case model::System::grades:
            contest.grades = grades_of(plan, board);
            break;
    }
    return contest;
}

}  // namespace seabattle::formats
