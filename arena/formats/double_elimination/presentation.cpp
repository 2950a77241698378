#include "arena/formats/double_elimination/presentation.hpp"

#include <algorithm>

#include "arena/formats/double_elimination/bracket.hpp"
#include "arena/formats/knockout/presentation.hpp"

namespace seabattle::formats {

std::vector<report::Table> DoubleEliminationPresentation::tables(const report::Results& results) const {
    return round_tables(results.plan, rounds());
}

std::vector<report::Bracket> DoubleEliminationPresentation::brackets(const report::Results& results) const {
    const std::size_t bots = results.plan.bots.size();
    std::vector<EliminationRound> shape = double_elimination_rounds(bots);
    if (rounds().size() < shape.size()) {
        shape.pop_back();  // The replay is shown only once it is due.
    }
    std::vector<report::Bracket> parts{{"Winners' bracket"}, {"Losers' bracket"}, {"Grand final"}};
    for (std::size_t round = 0; round < shape.size(); ++round) {
        report::BracketRound drawn{shape[round].title};
        for (std::size_t index = 0; index < shape[round].pairings.size(); ++index) {
            const auto& [upper, lower] = shape[round].pairings[index];
            const bool is_paired = round < rounds().size() && index < rounds()[round].pairings.size();
            const PairingResult awaited{{bot_from(upper, bots, rounds()), bot_from(lower, bots, rounds())}};
            drawn.pairings.push_back(bracket_pairing(
                results.plan, is_paired ? rounds()[round].pairings[index] : awaited, is_paired));
        }
        parts[static_cast<std::size_t>(shape[round].part)].rounds.push_back(std::move(drawn));
    }
    // With two bots, the loser goes straight to the grand final.
    std::erase_if(parts, [](const report::Bracket& part) { return part.rounds.empty(); });
    return parts;
}

bool DoubleEliminationPresentation::can_still_win(int bot) const {
    std::ptrdiff_t losses = 0;
    for (const RoundResults& round : rounds()) {
        losses += std::ranges::count_if(round.pairings, [&](const PairingResult& pairing) {
            return std::ranges::count(pairing.bots, bot) > 0 && pairing.winner != model::nobody &&
                   pairing.winner != bot;
        });
    }
    return losses < 2;
}

report::Headline DoubleEliminationPresentation::victory(const report::Results& results, int champion) const {
    const bool was_replayed = rounds().size() == double_elimination_rounds(results.plan.bots.size()).size();
    return final_headline(results.plan, rounds().back().pairings.front(), champion,
                          was_replayed ? "the replayed grand final" : "the grand final");
}

}  // namespace seabattle::formats
