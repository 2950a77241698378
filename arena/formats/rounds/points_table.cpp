#include "arena/formats/rounds/points_table.hpp"

namespace seabattle::formats {
namespace {

/// What one bot took from one pairing.
struct PointsWon {
    int bot = 0;
    int opponent = model::nobody;  ///< Nobody if the pairing was not played out.
    double points = 0;
};

PointsWon points_won(const model::Plan& plan, const PairingResult& pairing, int bot) {
    // Nobody is the worse for having met a bot whose games are void.
    if (pairing.is_void) {
        return {bot, model::nobody, plan.bots[bot].voided ? 0.0 : 1.0};
    }
    const bool is_drawn = pairing.decision == Decision::draw;
    const double points = pairing.winner == bot ? 1 : is_drawn && pairing.has_games() ? 0.5 : 0;
    return {bot, is_drawn || pairing.decision == Decision::games ? pairing.other_than(bot) : model::nobody,
            points};
}

}  // namespace

std::vector<PointsRow> points_table(const model::Plan& plan, std::span<const RoundResults> rounds) {
    std::vector<PointsRow> rows(plan.bots.size());
    for (int bot = 0; bot < std::ssize(rows); ++bot) {
        rows[bot].bot = bot;
    }
    std::vector<PointsWon> all_won;
    for (const RoundResults& round : rounds) {
        for (const PairingResult& pairing : round.pairings) {
            for (const int bot : pairing.bots) {
                if (bot == model::nobody || pairing.decision == Decision::pending) {
                    continue;
                }
                const PointsWon& won = all_won.emplace_back(points_won(plan, pairing, bot));
                rows[bot].points += won.points;
                if (won.opponent != model::nobody) {
                    rows[bot].score.add_match(pairing.results.seen_by(bot).score.part(),
                                              pairing.results.games());
                } else if (won.points > 0) {
                    ++rows[bot].byes;
                }
            }
        }
    }
    for (const PointsWon& won : all_won) {
        PointsRow& row = rows[won.bot];
        // As in FIDE's rules, an unplayed pairing counts as one against a bot with the same points.
        const bool was_played = won.opponent != model::nobody;
        const double opponents = was_played ? rows[won.opponent].points : row.points;
        row.buchholz += opponents;
        row.sonneborn_berger += opponents * won.points;
        row.among_equals += was_played && opponents == row.points ? won.points : 0;
    }
    return rows;
}

}  // namespace seabattle::formats
