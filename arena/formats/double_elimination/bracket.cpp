#include "arena/formats/double_elimination/bracket.hpp"

#include <algorithm>

#include "arena/formats/knockout/pairing.hpp"

namespace seabattle::formats {
namespace {

class RoundList {
public:
    /// The winners, or the losers, of a round, from the top of its bracket down.
    std::vector<Feed> feeds(std::size_t round, bool takes_loser) const {
        std::vector<Feed> all;
        all.reserve(rounds[round].pairings.size());
        for (std::size_t index = 0; index < rounds[round].pairings.size(); ++index) {
            all.push_back({round, index, takes_loser});
        }
        return all;
    }

    /// Pairs the first with the second, the third with the fourth, and so on. Gives the round's index.
    std::size_t add(BracketPart part, std::string title, const std::vector<Feed>& sides) {
        rounds.push_back({part, std::move(title)});
        for (std::size_t upper = 0; upper < sides.size(); upper += 2) {
            rounds.back().pairings.push_back({sides[upper], sides[upper + 1]});
        }
        return rounds.size() - 1;
    }

    std::string title(BracketPart part, bool is_final) const {
        const std::string whose = part == BracketPart::winners ? "Winners' " : "Losers' ";
        return whose +
               (is_final ? "final"
                         : "round " +
                               std::to_string(std::ranges::count(rounds, part, &EliminationRound::part) + 1));
    }

    std::vector<EliminationRound> rounds;
};

}  // namespace

std::vector<EliminationRound> double_elimination_rounds(std::size_t bots) {
    using enum BracketPart;
    RoundList list;
    std::vector<Feed> unbeaten;
    for (const int seed : bracket_of(bots)) {
        unbeaten.push_back({std::nullopt, static_cast<std::size_t>(seed)});
    }
    std::vector<Feed> beaten_once;
    for (bool is_mirrored = false; unbeaten.size() > 1; is_mirrored = !is_mirrored) {
        const std::size_t round = list.add(winners, list.title(winners, unbeaten.size() == 2), unbeaten);
        unbeaten = list.feeds(round, false);
        std::vector<Feed> dropped = list.feeds(round, true);
        if (beaten_once.empty()) {
            beaten_once = dropped;
        } else {
            // Every other time they drop in at the far end, away from those that they have beaten.
            if (is_mirrored) {
                std::ranges::reverse(dropped);
            }
            std::vector<Feed> sides;
            for (std::size_t index = 0; index < dropped.size(); ++index) {
                sides.insert(sides.end(), {dropped[index], beaten_once[index]});
            }
            beaten_once = list.feeds(list.add(losers, list.title(losers, dropped.size() == 1), sides), false);
        }
        if (beaten_once.size() > 1) {
            beaten_once = list.feeds(list.add(losers, list.title(losers, false), beaten_once), false);
        }
    }
    const std::size_t final_round = list.add(grand_final, "Grand final", {unbeaten[0], beaten_once[0]});
    list.add(grand_final, "Grand final, replayed", {{final_round, 0, true}, {final_round, 0, false}});
    return list.rounds;
}

int bot_from(const Feed& feed, std::size_t bots, std::span<const RoundResults> played) {
    if (!feed.round) {
        return feed.index < bots ? static_cast<int>(feed.index) : model::nobody;
    }
    if (*feed.round >= played.size() || feed.index >= played[*feed.round].pairings.size()) {
        return model::nobody;
    }
    const PairingResult& pairing = played[*feed.round].pairings[feed.index];
    return feed.takes_loser ? pairing.loser() : pairing.winner;
}

bool needs_replay(const PairingResult& grand_final) {
    return grand_final.winner == grand_final.bots[1] &&
           (grand_final.decision == Decision::games || grand_final.decision == Decision::seeding);
}

}  // namespace seabattle::formats
