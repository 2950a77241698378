// A tournament of any system, between bots that are only numbers.
#pragma once

#include <functional>

#include "arena/formats/rounds/systems.hpp"
#include "arena/matches/schedule.hpp"
#include "arena/stats/summary.hpp"
#include "tests/stats/simulation.hpp"
#include "tests/support/catch.hpp"

namespace seabattle::test {

struct Simulated {
    Simulated(const model::Settings& settings, const std::vector<double>& strengths, std::uint64_t seed = 1)
        : random(seed) {
        plan.settings = settings;
        for (const double elo : strengths) {
            enter(elo);
        }
    }

    int enter(double elo) {
        plan.bots.push_back(
            {.name = std::to_string(elos.size()), .launch = {.command = {std::to_string(elos.size())}}});
        elos.push_back(elo);
        plan.allowance += plan.settings.games;
        return static_cast<int>(elos.size()) - 1;
    }

    void play_due() {
        const std::unique_ptr<matches::Schedule> schedule = matches::schedule_of(plan);
        for (; next_match < schedule->match_count(); ++next_match) {
            if (const matches::ScheduledMatch due = schedule->match(next_match); due.is_due(plan)) {
                model::MatchRecord match{.id = due.id};
                model.length = due.games;
                simulate(match, model, lead(due.bots[0], due.bots[1]), random);
                match.bots = due.bots;
                board.add(plan, match);
                games += due.games;
            }
        }
    }

    /// Plays what is due, and schedules more. False at the end.
    bool step() {
        play_due();
        return formats::schedule_more(plan, board, round_length);
    }

    formats::Contest finish() {
        for (int steps = 0; step(); ++steps) {
            if (steps == 1'000) {
                FAIL("it never ends");
            }
        }
        return formats::contest_of(plan, board);
    }

    double lead(int bot, int other) const { return elos[bot] - elos[other] + (edge ? edge(bot, other) : 0); }

    model::Plan plan;
    std::vector<double> elos;
    std::function<double(int bot, int other)> edge;  ///< In Elo, beyond what their strengths say.
    formats::RoundLength round_length = formats::RoundLength::full;
    MatchModel model;
    Random random;
    formats::Scoreboard board;
    std::int64_t next_match = 0;
    std::int64_t games = 0;
};

/// So far apart that the earlier bot wins every game.
inline std::vector<double> in_strict_order(int bots) {
    std::vector<double> elos(bots);
    for (int bot = 0; bot < bots; ++bot) {
        elos[bot] = -5'000.0 * bot;
    }
    return elos;
}

}  // namespace seabattle::test
