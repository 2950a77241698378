// A tournament of any format of rounds, between bots that are only numbers.
#pragma once

#include <algorithm>
#include <functional>
#include <numeric>

#include "arena/formats/ladder/options.hpp"
#include "arena/formats/rounds/format.hpp"
#include "arena/stats/summary.hpp"
#include "tests/stats/simulation.hpp"
#include "tests/support/catch.hpp"

namespace seabattle::test {

inline model::Settings settings_for(const std::string& format, std::int64_t games,
                                    const Json& options = Json::object()) {
    return {.games = games, .format = format, .options_json = json_text(options)};
}

struct Simulated {
    Simulated(const model::Settings& settings, const std::vector<double>& strengths, std::uint64_t seed = 1)
        : format(dynamic_cast<const formats::RoundsFormat&>(*contest::format_named(settings.format))),
          random(seed) {
        plan.settings = settings;
        for (const double elo : strengths) {
            enter(elo);
        }
    }

    int enter(double elo) {
        plan.bots.push_back(
            {.name = std::to_string(elos.size()), .launch = {.command = {std::to_string(elos.size())}}});
        elos.push_back(elo);
        formats::set_allowance(plan, formats::allowance_of(plan) + plan.settings.games);
        return static_cast<int>(elos.size()) - 1;
    }

    void play_due() {
        const std::unique_ptr<matches::Schedule> schedule = format.schedule(plan);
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
        if (!game_seconds) {
            return format.schedule_next_round(plan, board);
        }
        std::vector<contest::BotLoad> loads(plan.bots.size());
        for (int bot = 0; bot < std::ssize(loads); ++bot) {
            loads[bot] = {plan.bots[bot].plays(), game_seconds(bot)};
        }
        const model::Round round = format.pairings_for(plan, board, loads);
        if (!round.empty()) {
            plan.rounds.push_back(round);
        }
        return !round.empty();
    }

    formats::RoundsOutcome finish() {
        for (int steps = 0; step(); ++steps) {
            if (steps == 1'000) {
                FAIL("it never ends");
            }
        }
        return format.outcome(plan, board);
    }

    double lead(int bot, int other) const { return elos[bot] - elos[other] + (edge ? edge(bot, other) : 0); }

    const formats::RoundsFormat& format;
    model::Plan plan;
    std::vector<double> elos;
    std::function<double(int bot, int other)> edge;  ///< In Elo, beyond what their strengths say.
    /// If given, each bot asks for its own games, as on a site, and takes this long for one.
    std::function<double(int bot)> game_seconds;
    MatchModel model;
    Random random;
    formats::Scoreboard board;
    std::int64_t next_match = 0;
    std::int64_t games = 0;
};

/// The bots, the best placed first.
inline std::vector<int> order_of(const formats::RoundsOutcome& outcome) {
    std::vector<int> bots(outcome.places.size());
    std::iota(bots.begin(), bots.end(), 0);
    std::ranges::stable_sort(bots, {}, [&](int bot) { return outcome.places[bot]; });
    return bots;
}

/// So far apart that the earlier bot wins every game.
inline std::vector<double> in_strict_order(int bots) {
    std::vector<double> elos(bots);
    for (int bot = 0; bot < bots; ++bot) {
        elos[bot] = -5'000.0 * bot;
    }
    return elos;
}

}  // namespace seabattle::test
