#include "arena/formats/compare/field.hpp"

#include <algorithm>
#include <numeric>

#include "arena/stats/points.hpp"
#include "arena/stats/student.hpp"

namespace seabattle::formats {

void PairedMean::add_match(std::span<const double> games) {
    by_match_.add_match(std::reduce(games.begin(), games.end()), static_cast<double>(games.size()));
    for (const double game : games) {
        by_game_.add_match(game, 1);
    }
}

double PairedMean::standard_error() const {
    return by_match_.matches() < 2 ? 0 : std::max(*by_match_.standard_error(), *by_game_.standard_error());
}

stats::Interval PairedMean::interval(stats::Interval ends) const {
    if (by_match_.matches() < 2) {
        return ends;
    }
    const double reach = std::max(by_match_.interval()->half_width(), by_game_.interval()->half_width());
    return {std::max(*value() - reach, ends.low), std::min(*value() + reach, ends.high)};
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
    std::vector<double> differences;
    std::vector<double> shares;
    for (std::size_t game = 0; game < halves.size(); ++game) {
        differences.push_back((halves_of_a_[game] - halves[game]) / 2.0);
        shares.push_back((1 + differences.back()) / 2);
    }
    one.difference.add_match(differences);
    shares_.add_match(shares);
    return (games + of_a - of_b) / (2 * games);
}

stats::Lead FieldScores::lead() const {
    const auto elo_of = [](double share) { return 2 * stats::elo_of_score(std::clamp(share, 0.01, 0.99)); };
    const double share = shares_.value().value_or(0.5);
    const stats::Interval interval = shares_.interval({0, 1});
    const std::int64_t matches = shares_.matches();
    return {elo_of(share),
            {elo_of(interval.low), elo_of(interval.high)},
            matches < 2 ? 0.5
                        : stats::chance_below(static_cast<double>(matches - 1),
                                              (share - 0.5) / std::max(shares_.standard_error(), 1e-9))};
}

}  // namespace seabattle::formats
