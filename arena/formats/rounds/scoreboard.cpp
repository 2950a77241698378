#include "arena/formats/rounds/scoreboard.hpp"

#include <algorithm>

#include "arena/contest/stored_rounds.hpp"
#include "arena/stats/points.hpp"

namespace seabattle::formats {
namespace {

void add_to(TotalsByPair& totals, const model::MatchRecord& match) {
    const auto [a, b] = std::minmax(match.bots[0], match.bots[1]);
    Totals& total = totals.try_emplace({a, b}, Totals{{a, b}}).first->second;
    stats::add_match(total.results, match);
    total.games += std::ssize(match.games);
}

Totals totals_in(const TotalsByPair& totals, std::array<int, 2> bots) {
    const auto found = totals.find(std::minmax(bots[0], bots[1]));
    return found == totals.end() ? Totals{{bots[0], bots[1]}}
                                 : Totals{found->second.results.seen_by(bots[0]), found->second.games};
}

/// `whole` is all that its two bots are to play in the round.
void decide(PairingResult& pairing, const model::Pairing& whole, std::int64_t played) {
    const stats::HeadToHead& results = pairing.results;
    if (whole.games == 0) {
        pairing.decision = Decision::bye;
        pairing.winner = pairing.other_than(model::nobody);
    } else if (whole.left[0] || whole.left[1]) {
        pairing.decision = Decision::walkover;
        pairing.winner = whole.left[0] == whole.left[1] ? model::nobody : pairing.bots[whole.left[0] ? 1 : 0];
    } else if (played >= whole.games && results.a_wins == results.b_wins) {
        pairing.decision = Decision::draw;
    } else if (played >= whole.games) {
        pairing.decision = Decision::games;
        pairing.winner = pairing.bots[results.a_wins > results.b_wins ? 0 : 1];
    }
}

}  // namespace

void Scoreboard::add(const model::Plan& plan, const model::MatchRecord& match) {
    if (plan.rounds.empty() || !plan.counts(match.id)) {
        return;
    }
    first_matches_.resize(std::max<std::size_t>(first_matches_.size(), 1));
    while (first_matches_.size() < plan.rounds.size()) {
        std::int64_t first = first_matches_.back();
        for (const model::Pairing& pairing : plan.rounds[first_matches_.size() - 1]) {
            first += contest::matches_in(pairing, plan.settings.match_length);
        }
        first_matches_.push_back(first);
    }
    rounds_.resize(first_matches_.size());
    add_to(rounds_[std::ranges::upper_bound(first_matches_, match.id) - first_matches_.begin() - 1], match);
    add_to(totals_, match);
}

Totals Scoreboard::between(std::array<int, 2> bots) const {
    return totals_in(totals_, bots);
}

std::vector<PairingResult> Scoreboard::pairings(const model::Plan& plan, std::size_t round) const {
    std::vector<PairingResult> pairings;
    std::vector<model::Pairing> wholes;
    std::map<std::array<int, 2>, std::size_t> places;
    for (const model::Pairing& pairing : plan.rounds[round]) {
        const auto [place, is_new] = places.try_emplace(pairing.bots, pairings.size());
        if (is_new || pairing.games == 0) {
            pairings.push_back({.bots = pairing.bots, .is_void = plan.is_void(pairing.bots)});
            wholes.push_back(pairing);
        } else {
            pairings[place->second].extra_games += pairing.games;
            wholes[place->second].games += pairing.games;
            wholes[place->second].left = pairing.left;
        }
    }
    const TotalsByPair none;
    for (std::size_t index = 0; index < pairings.size(); ++index) {
        const Totals total = totals_in(round < rounds_.size() ? rounds_[round] : none, pairings[index].bots);
        pairings[index].results = total.results;
        pairings[index].games_played = total.games;
        pairings[index].games_due = wholes[index].games;
        decide(pairings[index], wholes[index], total.games);
    }
    return pairings;
}

}  // namespace seabattle::formats
