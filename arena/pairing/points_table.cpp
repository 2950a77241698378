#include "arena/pairing/points_table.hpp"

namespace seabattle::pairing {
namespace {

/// What one bot took from one tie.
struct Taking {
    int bot = 0;
    int opponent = model::nobody;  ///< Nobody if the tie was not played out.
    double points = 0;
};

Taking taking_of(const model::Plan& plan, const stats::Tie& tie, int bot) {
    // Nobody is the worse for having met a bot whose games are void.
    if (tie.is_void) {
        return {bot, model::nobody, plan.bots[bot].voided ? 0.0 : 1.0};
    }
    const bool is_level = tie.decision == stats::Decision::level;
    const double points = tie.winner == bot ? 1 : is_level && tie.has_games() ? 0.5 : 0;
    return {bot, is_level || tie.decision == stats::Decision::games ? tie.other_than(bot) : model::nobody,
            points};
}

}  // namespace

std::vector<stats::TableRow> points_table(const model::Plan& plan,
                                          std::span<const stats::RoundResults> rounds) {
    std::vector<stats::TableRow> rows(plan.bots.size());
    for (int bot = 0; bot < std::ssize(rows); ++bot) {
        rows[bot].bot = bot;
    }
    std::vector<Taking> takings;
    for (const stats::RoundResults& round : rounds) {
        for (const stats::Tie& tie : round.ties) {
            for (const int bot : tie.bots) {
                if (bot == model::nobody || tie.decision == stats::Decision::pending) {
                    continue;
                }
                const Taking& taking = takings.emplace_back(taking_of(plan, tie, bot));
                rows[bot].points += taking.points;
                if (taking.opponent != model::nobody) {
                    rows[bot].score.add_match(tie.results.seen_by(bot).score.part(), tie.results.games());
                } else if (taking.points > 0) {
                    ++rows[bot].byes;
                }
            }
        }
    }
    for (const Taking& taking : takings) {
        stats::TableRow& row = rows[taking.bot];
        // As in FIDE's rules, an unplayed tie counts as one against a bot with the same points.
        const bool was_played = taking.opponent != model::nobody;
        const double opponents = was_played ? rows[taking.opponent].points : row.points;
        row.buchholz += opponents;
        row.sonneborn_berger += opponents * taking.points;
        row.among_equals += was_played && opponents == row.points ? taking.points : 0;
    }
    return rows;
}

}  // namespace seabattle::pairing
