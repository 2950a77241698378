#include "arena/formats/compare/field.hpp"

#include <algorithm>
#include <numeric>

#include "arena/stats/points.hpp"
#include "arena/stats/student.hpp"

namespace seabattle::formats {

stats::Interval AgainstOne::interval() const {
    const stats::Interval found = difference.interval().value_or(stats::Interval{-1, 1});
    return {std::max(found.low, -1.0), std::min(found.high, 1.0)};
}

std::optional<double> FieldScores::add(const model::MatchRecord& match) {
    std::vector<int> halves(match.games.size());
    std::ranges::transform(match.games, halves.begin(),
                           [](const games::GameRecord& game) { return stats::half_points(game, 0); });
    if (match.bots[0] == 0) {
        halves_of_a_ = std::move(halves);
        return std::nullopt;
    }
    halves_of_a_.resize(halves.size());
    for (std::size_t game = 0; game + 1 < halves.size(); game += 2) {
        ++pairs_[2 + (halves_of_a_[game] + halves_of_a_[game + 1] - halves[game] - halves[game + 1]) / 2];
    }
    const auto games = static_cast<double>(halves.size());
    const double of_a = std::reduce(halves_of_a_.begin(), halves_of_a_.end()) / 2.0;
    const double of_b = std::reduce(halves.begin(), halves.end()) / 2.0;
    AgainstOne& one = against_.at(match.bots[1] - 2);
    one.scores[0].add_match(of_a, games);
    one.scores[1].add_match(of_b, games);
    one.difference.add_match(of_a - of_b, games);
    shares_.add_match(games + of_a - of_b, 2 * games);
    return (games + of_a - of_b) / (2 * games);
}

stats::Lead FieldScores::lead() const {
    const auto elo_of = [](double share) { return 2 * stats::elo_of_score(std::clamp(share, 0.01, 0.99)); };
    const double share = shares_.value().value_or(0.5);
    const stats::Interval interval = shares_.interval().value_or(stats::Interval{0, 1});
    const std::optional<double> error = shares_.standard_error();
    return {elo_of(share),
            {elo_of(interval.low), elo_of(interval.high)},
            error ? stats::chance_below(static_cast<double>(shares_.matches() - 1),
                                        (share - 0.5) / std::max(*error, 1e-9))
                  : 0.5};
}

}  // namespace seabattle::formats
