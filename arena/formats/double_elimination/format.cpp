// `run --system double-elimination`: a bot's first loss drops it into the losers' bracket, and its second
// puts it out. Each pairing is decided as in a knockout.

#include "arena/formats/rounds/format.hpp"

#include "arena/formats/double_elimination/bracket.hpp"
#include "arena/formats/double_elimination/presentation.hpp"
#include "arena/formats/knockout/pairing.hpp"

namespace seabattle::formats {
namespace {

/// Those that are out rank by the round in which they went, and those that are left by their losses.
std::vector<int> places_after(const std::vector<RoundResults>& played,
                              const std::vector<EliminationRound>& shape, std::size_t bots) {
    const int unbeaten = -static_cast<int>(shape.size()) - 1;
    std::vector<int> places(bots, unbeaten);
    for (int round = 0; round < std::ssize(played); ++round) {
        for (const PairingResult& pairing : played[round].pairings) {
            if (pairing.decision == Decision::pending || pairing.decision == Decision::draw) {
                continue;
            }
            const bool has_second_chance = shape[round].part == BracketPart::winners
                                               ? pairing.winner != model::nobody
                                               : round + 2 == std::ssize(shape) && needs_replay(pairing);
            for (const int bot : pairing.bots) {
                if (bot != model::nobody && bot != pairing.winner) {
                    places[bot] = has_second_chance ? unbeaten + 1 : -round;
                }
            }
        }
    }
    return places;
}

class DoubleElimination final : public RoundsFormat {
public:
    std::string_view name() const override { return "double-elimination"; }

    bool is_coherent(const model::Plan& plan) const override {
        return RoundsFormat::is_coherent(plan) &&
               plan.rounds.size() <= double_elimination_rounds(plan.bots.size()).size();
    }

    RoundsOutcome outcome(const model::Plan& plan, const Scoreboard& board) const override {
        const std::vector<EliminationRound> shape = double_elimination_rounds(plan.bots.size());
        RoundsOutcome outcome;
        for (std::size_t round = 0; round < plan.rounds.size(); ++round) {
            outcome.rounds.push_back({shape[round].title, elimination_results(plan, board, round)});
        }
        outcome.places = places_after(outcome.rounds, shape, plan.bots.size());
        return outcome;
    }

    std::shared_ptr<const report::Presentation> present(const model::Plan& plan,
                                                        const Scoreboard& board) const override {
        return std::make_shared<DoubleEliminationPresentation>(outcome(plan, board));
    }

private:
    bool add_round(model::Plan& plan, const Scoreboard& board) const override {
        if (!plan.rounds.empty() && add_extra_games(plan, board)) {
            return true;
        }
        const std::size_t bots = plan.bots.size();
        const std::vector<EliminationRound> shape = double_elimination_rounds(bots);
        const std::vector<RoundResults> played = outcome(plan, board).rounds;
        if (played.size() == shape.size() ||
            (played.size() + 1 == shape.size() && !needs_replay(played.back().pairings.front()))) {
            return false;
        }
        model::Round round;
        for (const auto& [upper, lower] : shape[played.size()].pairings) {
            round.push_back(pairing_of(plan, bot_from(upper, bots, played), bot_from(lower, bots, played)));
        }
        return append(plan, std::move(round));
    }
};

}  // namespace

const contest::Format& double_elimination_format() {
    static const DoubleElimination format;
    return format;
}

}  // namespace seabattle::formats
