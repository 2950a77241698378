#include "arena/site/game_index.hpp"

#include <algorithm>
#include <span>

namespace seabattle::site {
namespace {

/// A verdict is all that a filter looks at: who won, if either did, and whether by a forfeit.
constexpr int verdict_count = 6;

int verdict_of(std::optional<int> winner, Reason reason) {
    return 2 * winner.value_or(2) + (is_forfeit(reason) ? 1 : 0);
}

std::optional<int> winner_of(int number) {
    return number == 2 ? std::nullopt : std::optional(number);
}

/// A bit for each verdict that fits, as seen from each seat.
std::array<unsigned, 2> wanted_verdicts(const model::GameFilter& filter) {
    const model::GameFilter of_outcome{.forfeits = filter.forfeits, .result = filter.result};
    std::array<unsigned, 2> wanted{};
    for (int verdict = 0; verdict < verdict_count; ++verdict) {
        const games::Outcome outcome{winner_of(verdict / 2),
                                     verdict % 2 == 0 ? Reason::finished : Reason::crash};
        for (const int seat : {0, 1}) {
            wanted[seat] |= of_outcome.fits({}, outcome, seat) ? 1U << verdict : 0;
        }
    }
    return wanted;
}

}  // namespace

void GameIndex::add(const model::MatchRecord& match) {
    Match entry{match.id, match.first_game, endings_.size(), match.bots,
                static_cast<int>(match.games.size())};
    for (const games::GameRecord& game : match.games) {
        const games::Outcome& outcome = game.outcome;
        endings_.push_back(static_cast<int>(outcome.reason) << 3 | outcome.winner.value_or(2) << 1 |
                           game.first);
        entry.verdicts |= 1U << verdict_of(outcome.winner, outcome.reason);
    }
    matches_.insert(std::ranges::upper_bound(matches_, match.first_game, {}, &Match::first_game), entry);
}

std::vector<IndexedGame> GameIndex::find(const GameQuery& query) const {
    const model::GameFilter& filter = query.filter;
    const std::array<unsigned, 2> by_seat = wanted_verdicts(filter);
    const auto is_among = [&](int bot) { return !query.among || std::ranges::count(*query.among, bot) > 0; };
    const auto is_open = [&](int bot, int opponent) {
        return filter.bot.value_or(bot) == bot && filter.opponent.value_or(opponent) == opponent &&
               (is_among(bot) || (filter.bot && is_among(opponent)));
    };
    std::vector<IndexedGame> found;
    const auto take_from = [&](const Match& match) {
        const auto [a, b] = match.bots;
        const unsigned wanted =
            match.verdicts & ((is_open(a, b) ? by_seat[0] : 0) | (is_open(b, a) ? by_seat[1] : 0));
        for (int step = 0; wanted != 0 && step < match.games && found.size() < query.most; ++step) {
            const int number = query.is_latest_first ? match.games - 1 - step : step;
            const int ending = endings_[match.first_ending + number];
            const std::optional<int> winner = winner_of(ending >> 1 & 3);
            const auto reason = static_cast<Reason>(ending >> 3);
            if (match.first_game + number >= query.from_id &&
                (wanted >> verdict_of(winner, reason) & 1) != 0) {
                found.push_back(
                    {match.first_game + number, match.id, match.bots, {ending & 1, {winner, reason}}});
            }
        }
    };
    std::span<const Match> matches(
        std::ranges::partition_point(
            matches_, [&](const Match& one) { return one.first_game + one.games <= query.from_id; }),
        matches_.end());
    std::vector<Match> latest_first;
    if (query.is_latest_first) {
        latest_first.assign(matches.begin(), matches.end());
        std::ranges::sort(latest_first, std::greater(), &Match::first_ending);
        matches = latest_first;
    }
    for (auto match = matches.begin(); match != matches.end() && found.size() < query.most; ++match) {
        take_from(*match);
    }
    return found;
}

}  // namespace seabattle::site
