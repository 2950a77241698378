#include <algorithm>

#include "bots/shooters/finishing.hpp"
#include "bots/shooters/scoring_shooter.hpp"

namespace seabattle::bots {
namespace {

class LatticeShooter : public ScoringShooter {
public:
    using ScoringShooter::ScoringShooter;

    void start_game() override {
        ScoringShooter::start_game();
        mirrored_ = random().chance(0.5);
        spacing_ = 0;
    }

private:
    void score(std::vector<double>& scores) override {
        const int kind = hunted_kind();
        for (const int berth : evidence().live(kind)) {
            for (const int cell : berth_index().cells(berth)) {
                scores[cell] = evidence().spent(cell) ? 0 : 0.5;
            }
        }
        if (const int spacing = span_of(kind); spacing != spacing_) {
            spacing_ = spacing;
            choose_offset(scores);
        }
        for (int cell = 0; cell < rules().cell_count(); ++cell) {
            scores[cell] *= diagonal(cell) == offset_ ? 2 : 1;
        }
        score_finishing(evidence(), scores);
    }

    /// Sinking a large ship clears the water around it, unless ships may touch.
    int hunted_kind() const {
        const int sign = rules().touching == Touching::any ? -1 : 1;
        int best = -1;
        for (int kind = 0; kind < berth_index().kind_count(); ++kind) {
            if (evidence().afloat(kind) > 0 &&
                (best < 0 || sign * rules().fleet[kind].size() > sign * rules().fleet[best].size())) {
                best = kind;
            }
        }
        return std::max(best, 0);
    }

    int span_of(int kind) const {
        int span = 0;
        for (const Cell cell : rules().fleet[kind].shape) {
            span = std::max({span, cell.x + 1, cell.y + 1});
        }
        return span;
    }

    int diagonal(int index) const {
        const Cell cell = rules().cell(index);
        return ((mirrored_ ? rules().width - 1 - cell.x : cell.x) + cell.y) % spacing_;
    }

    /// Takes the lattice that has the fewest cells left to try.
    void choose_offset(const std::vector<double>& scores) {
        std::vector<double> cost(spacing_);
        for (double& tie_break : cost) {
            tie_break = random().unit() / 4;
        }
        for (int cell = 0; cell < rules().cell_count(); ++cell) {
            cost[diagonal(cell)] += scores[cell];
        }
        offset_ = static_cast<int>(std::ranges::min_element(cost) - cost.begin());
    }

    bool mirrored_ = false;
    int spacing_ = 0;
    int offset_ = 0;
};

}  // namespace

std::unique_ptr<Shooter> lattice_shooter(const Rules& rules, Random random) {
    return std::make_unique<LatticeShooter>(rules, random);
}

}  // namespace seabattle::bots
