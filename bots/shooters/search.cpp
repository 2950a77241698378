// The strongest shooter: the joint posterior under what it has learned of the opponent, weighed by what each
// shot does for the rest of the game, and a search once few fleets are left.
#include <numeric>

#include "bots/shooters/berth_scores.hpp"
#include "bots/shooters/endgame.hpp"
#include "bots/shooters/habits.hpp"
#include "bots/shooters/posterior_tracker.hpp"
#include "bots/shooters/scoring_shooter.hpp"
#include "bots/shooters/weights.hpp"

namespace seabattle::bots {
namespace {

constexpr long search_work = 500'000;

class SearchShooter : public ScoringShooter {
public:
    SearchShooter(const Rules& rules, Random random)
        : ScoringShooter(rules, random),
          habits_(berth_index()),
          tracker_(berth_index()),
          weights_(tuned_weights(rules)) {
        if (weights_ != nullptr) {
            traits_.emplace(berth_index());
        }
    }

    void start_game() override {
        ScoringShooter::start_game();
        tracker_.start_game();
        fired_.clear();
    }

    void aim(const Board& board, int count, Cells& shots) override {
        is_single_shot_ = count == 1 && !rules().blind();
        ScoringShooter::aim(board, count, shots);
        for (const Cell shot : shots) {
            fired_.push_back(rules().index(shot));
        }
    }

    void learn(const Fleet& fleet) override { habits_.learn(fleet, fired_); }

private:
    void score(std::vector<double>& scores) override {
        const std::span<const double> prior = habits_.prior(evidence());
        if (is_single_shot_ && endgame_.list_fleets(evidence(), prior, Endgame::usual_fleets)) {
            scores[endgame_.search(search_work).cell] = 1;
            return;
        }
        const std::span<const double> ships = tracker_.update(evidence(), prior);
        if (!is_single_shot_ || !traits_) {
            berth_scores_.add(evidence(), ships, scores);
            return;
        }
        traits_->update(evidence(), ships);
        const Traits weights = traits_->blend(*weights_);
        constexpr double above_all_others = 100;
        for (const int cell : traits_->candidates()) {
            scores[cell] = std::inner_product(weights.begin(), weights.end(), traits_->of(cell).begin(),
                                              above_all_others);
        }
    }

    void rescore_after(int cell, std::vector<double>& scores) override {
        berth_scores_.discount(evidence(), cell, scores);
    }

    Habits habits_;
    PosteriorTracker tracker_;
    const TraitWeights* weights_;
    std::optional<ShotTraits> traits_;
    BerthScores berth_scores_;
    Endgame endgame_;
    std::vector<int> fired_;
    bool is_single_shot_ = true;
};

}  // namespace

std::unique_ptr<Shooter> search_shooter(const Rules& rules, Random random) {
    return std::make_unique<SearchShooter>(rules, random);
}

}  // namespace seabattle::bots
