#include "arena/pairing/scoreboard.hpp"

#include <algorithm>

#include "arena/pairing/stored_rounds.hpp"
#include "arena/stats/points.hpp"

namespace seabattle::pairing {
namespace {

void add_to(Tallies& tallies, const model::MatchRecord& match) {
    const auto [a, b] = std::minmax(match.bots[0], match.bots[1]);
    Tally& tally = tallies.try_emplace({a, b}, Tally{{a, b}}).first->second;
    stats::add_match(tally.results, match);
    tally.games += std::ssize(match.games);
}

Tally tally_in(const Tallies& tallies, std::array<int, 2> bots) {
    const auto found = tallies.find(std::minmax(bots[0], bots[1]));
    return found == tallies.end() ? Tally{{bots[0], bots[1]}}
                                  : Tally{found->second.results.seen_by(bots[0]), found->second.games};
}

/// `whole` is all the meetings of its two bots in the round.
void decide(stats::Tie& tie, const model::Meeting& whole, std::int64_t played) {
    const stats::Pairing& results = tie.results;
    if (whole.games == 0) {
        tie.decision = stats::Decision::bye;
        tie.winner = tie.other_than(model::nobody);
    } else if (whole.left[0] || whole.left[1]) {
        tie.decision = stats::Decision::walkover;
        tie.winner = whole.left[0] == whole.left[1] ? model::nobody : tie.bots[whole.left[0] ? 1 : 0];
    } else if (played >= whole.games && results.a_wins == results.b_wins) {
        tie.decision = stats::Decision::level;
    } else if (played >= whole.games) {
        tie.decision = stats::Decision::games;
        tie.winner = tie.bots[results.a_wins > results.b_wins ? 0 : 1];
    }
}

}  // namespace

void Scoreboard::add(const model::Plan& plan, const model::MatchRecord& match) {
    if (plan.rounds.empty()) {
        return;
    }
    first_matches_.resize(std::max<std::size_t>(first_matches_.size(), 1));
    while (first_matches_.size() < plan.rounds.size()) {
        std::int64_t first = first_matches_.back();
        for (const model::Meeting& meeting : plan.rounds[first_matches_.size() - 1]) {
            first += matches_in(meeting, plan.settings.match_length);
        }
        first_matches_.push_back(first);
    }
    rounds_.resize(first_matches_.size());
    add_to(rounds_[std::ranges::upper_bound(first_matches_, match.id) - first_matches_.begin() - 1], match);
    add_to(totals_, match);
}

Tally Scoreboard::between(std::array<int, 2> bots) const {
    return tally_in(totals_, bots);
}

std::vector<stats::Tie> Scoreboard::ties(const model::Plan& plan, std::size_t round) const {
    std::vector<stats::Tie> ties;
    std::vector<model::Meeting> wholes;
    std::map<std::array<int, 2>, std::size_t> places;
    for (const model::Meeting& meeting : plan.rounds[round]) {
        const auto [place, is_new] = places.try_emplace(meeting.bots, ties.size());
        if (is_new || meeting.games == 0) {
            ties.push_back({.bots = meeting.bots, .is_void = plan.is_void(meeting.bots)});
            wholes.push_back(meeting);
        } else {
            ties[place->second].extra_games += meeting.games;
            wholes[place->second].games += meeting.games;
            wholes[place->second].left = meeting.left;
        }
    }
    const Tallies none;
    for (std::size_t index = 0; index < ties.size(); ++index) {
        const Tally tally = tally_in(round < rounds_.size() ? rounds_[round] : none, ties[index].bots);
        ties[index].results = tally.results;
        decide(ties[index], wholes[index], tally.games);
    }
    return ties;
}

}  // namespace seabattle::pairing
