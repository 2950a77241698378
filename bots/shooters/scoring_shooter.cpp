#include "bots/shooters/scoring_shooter.hpp"

#include <algorithm>

namespace seabattle::bots {

ScoringShooter::ScoringShooter(const Rules& rules, Random random)
    : berth_index_(rules), evidence_(berth_index_), random_(random) {}

void ScoringShooter::aim(const Board& board, int count, Cells& shots) {
    scores_.assign(rules().cell_count(), 0);
    chosen_.assign(rules().cell_count(), 0);
    score(scores_);
    for (int left = std::min(count, board.cells_left()); left > 0; --left) {
        const int cell = best_cell(board);
        shots.push_back(rules().cell(cell));
        chosen_[cell] = 1;
        if (left > 1) {
            rescore_after(cell, scores_);
        }
    }
}

int ScoringShooter::best_cell(const Board& board) {
    constexpr double rounding = 1e-9;
    int best = -1;
    double best_score = 0;
    int ties = 0;
    for (int cell = 0; cell < rules().cell_count(); ++cell) {
        const char seen = board.marks()[cell];
        if (chosen_[cell] != 0 || (seen != mark::open && seen != mark::too_close)) {
            continue;
        }
        const double score = seen == mark::open ? scores_[cell] : -1e9;
        if (best < 0 || score > best_score + rounding) {
            best = cell;
            best_score = score;
            ties = 1;
        } else if (score >= best_score - rounding && random_.below(++ties) == 0) {
            best = cell;
        }
    }
    return best;
}

}  // namespace seabattle::bots
