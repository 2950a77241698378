// Matches between bots of known strength.
#pragma once

#include <initializer_list>
#include <vector>

#include "arena/model/match_record.hpp"
#include "arena/model/plan.hpp"
#include "arena/stats/rating.hpp"
#include "protocol/random.hpp"

namespace seabattle::test {

struct MatchModel {
    int length = 20;
    double correlation = 0;  ///< Between two games of a match. At 0.02, matches differ by about 50 Elo.
    double draws = 0;        ///< The share of games drawn between equals.
    double first_move = 0;   ///< Added to the first mover's chance.
    double learning = 0;     ///< How far seat 0's chance climbs through a match, around its mean.
};

/// Plays `match` afresh, with a mean score for seat 0 that is exactly that of a lead of `elo`. Correlated
/// games come from a Polya urn: each win makes the next likelier.
inline void simulate(model::MatchRecord& match, const MatchModel& model, double elo, Random& random) {
    const double mean = stats::score_of_elo(elo);
    const double draws = model.draws * 2 * std::min(mean, 1 - mean);
    const double weight = model.correlation > 0 ? 1 / model.correlation - 1 : 1e18;
    double surplus = 0;
    match.bots = {0, 1};
    match.games.resize(model.length);
    for (int number = 0; number < model.length; ++number) {
        games::GameRecord& game = match.games[number];
        game.first = number % 2;
        const double expected = mean + (game.first == 0 ? model.first_move : -model.first_move) +
                                model.learning * ((number + 0.5) / model.length - 0.5);
        const double wins = expected + surplus / (weight + number) - draws / 2;
        const double lot = random.unit();
        game.outcome.winner = lot < wins ? 0 : 1;
        surplus += (lot < wins ? 1 : 0) - expected;
        if (lot >= wins && lot < wins + draws) {
            game.outcome.winner.reset();
            surplus += 0.5;
        }
    }
}

/// A match in which seat 0 takes these half points: 2 for a win, 1 for a draw.
inline model::MatchRecord match_of(const std::vector<int>& half_points) {
    model::MatchRecord match{.bots = {0, 1}};
    for (const int halves : half_points) {
        match.games.emplace_back().outcome.winner =
            halves == 1 ? std::nullopt : std::optional(1 - halves / 2);
    }
    return match;
}

/// A pairing whose matches of `length` games gave `a` these wins, and `b` the rest.
inline stats::HeadToHead pairing_of(int a, int b, std::initializer_list<int> wins, int length = 20) {
    stats::HeadToHead pairing{a, b};
    for (const int won : wins) {
        pairing.add_match(won, 0, length - won);
    }
    return pairing;
}

}  // namespace seabattle::test
