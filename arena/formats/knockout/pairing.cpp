#include "arena/formats/knockout/pairing.hpp"

#include <algorithm>

namespace seabattle::formats {
namespace {

/// Two bots may draw for ever, as when the first mover always wins.
constexpr int most_extra_pairings = 10;

/// One match, and whole pairs of games, so that the first move decides nothing.
std::int64_t extra_games(const model::Settings& settings) {
    const std::int64_t games = std::min<std::int64_t>(settings.games, settings.match_length);
    return std::max<std::int64_t>(2, games - games % 2);
}

std::vector<RoundResults> knockout_rounds(const model::Plan& plan, const Scoreboard& board,
                                          std::size_t first) {
    std::vector<RoundResults> rounds;
    for (std::size_t round = first; round < plan.rounds.size(); ++round) {
        std::vector<PairingResult> pairings = elimination_results(plan, board, round);
        const std::size_t in_bracket =
            rounds.empty() ? pairings.size() : std::min(rounds.back().in_bracket / 2, pairings.size());
        if (in_bracket == 1) {
            pairings.back().title = "Third place";
            pairings.front().title = "Final";
        }
        rounds.push_back({knockout_round_title(in_bracket), std::move(pairings), in_bracket});
    }
    return rounds;
}

model::Round round_after(const model::Plan& plan, const RoundResults& last) {
    const std::vector<PairingResult>& pairings = last.pairings;
    model::Round round;
    for (std::size_t upper = 0; upper + 1 < last.in_bracket; upper += 2) {
        round.push_back(pairing_of(plan, pairings[upper].winner, pairings[upper + 1].winner));
    }
    if (last.in_bracket == 2) {
        if (const model::Pairing third = pairing_of(plan, pairings[0].loser(), pairings[1].loser());
            third.games > 0) {
            round.push_back(third);
        }
    }
    return round;
}

}  // namespace

std::string knockout_round_title(std::size_t pairings) {
    return pairings == 1   ? "Final"
           : pairings == 2 ? "Semi-finals"
           : pairings == 4 ? "Quarter-finals"
                           : "Round of " + std::to_string(2 * pairings);
}

std::vector<int> bracket_of(std::size_t bots) {
    std::vector<int> seeds{0, 1};
    while (seeds.size() < bots) {
        std::vector<int> doubled;
        for (const int seed : seeds) {
            doubled.insert(doubled.end(), {seed, 2 * static_cast<int>(seeds.size()) - 1 - seed});
        }
        seeds = doubled;
    }
    return seeds;
}

model::Pairing pairing_of(const model::Plan& plan, int one, int other) {
    return {{one, other}, one == model::nobody || other == model::nobody ? 0 : plan.settings.games};
}

std::vector<PairingResult> elimination_results(const model::Plan& plan, const Scoreboard& board,
                                               std::size_t round) {
    std::vector<PairingResult> pairings = board.pairings(plan, round);
    for (PairingResult& pairing : pairings) {
        if (pairing.decision == Decision::draw &&
            pairing.extra_games >= most_extra_pairings * extra_games(plan.settings)) {
            pairing.decision = Decision::seeding;
            pairing.winner = std::ranges::min(pairing.bots);
        }
    }
    return pairings;
}

bool add_extra_games(model::Plan& plan, const Scoreboard& board) {
    const std::size_t before = plan.rounds.back().size();
    for (const PairingResult& pairing : elimination_results(plan, board, plan.rounds.size() - 1)) {
        if (pairing.decision == Decision::draw) {
            plan.rounds.back().push_back({pairing.bots, extra_games(plan.settings)});
        }
    }
    return plan.rounds.back().size() > before;
}

bool schedule_knockout(model::Plan& plan, const Scoreboard& board, std::size_t first,
                       const std::vector<int>& seeds) {
    model::Round round;
    if (plan.rounds.size() == first) {
        const std::vector<int> bracket = bracket_of(seeds.size());
        const auto bot = [&](int seed) { return seed < std::ssize(seeds) ? seeds[seed] : model::nobody; };
        for (std::size_t upper = 0; upper < bracket.size(); upper += 2) {
            round.push_back(pairing_of(plan, bot(bracket[upper]), bot(bracket[upper + 1])));
        }
    } else if (add_extra_games(plan, board)) {
        return true;
    } else {
        round = round_after(plan, knockout_rounds(plan, board, first).back());
    }
    if (!round.empty()) {
        plan.rounds.push_back(round);
    }
    return !round.empty();
}

void add_knockout(RoundsOutcome& outcome, const model::Plan& plan, const Scoreboard& board,
                  std::size_t first) {
    outcome.places.resize(plan.bots.size());
    // A round is worth three steps, which leaves two between the semi-finals and the final for third place.
    int reached = -1;
    for (RoundResults& round : knockout_rounds(plan, board, first)) {
        for (std::size_t index = 0; index < round.pairings.size(); ++index) {
            const PairingResult& pairing = round.pairings[index];
            for (const int bot : pairing.bots) {
                const int won = bot == pairing.winner ? 1 : 0;
                if (bot != model::nobody) {
                    outcome.places[bot] = index < round.in_bracket ? reached - 3 * won : reached + 2 - won;
                }
            }
        }
        reached -= 3;
        outcome.rounds.push_back(std::move(round));
    }
}

}  // namespace seabattle::formats
