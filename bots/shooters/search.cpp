#include "bots/shooters/search.hpp"

#include <algorithm>
#include <numeric>

#include "bots/priors/berth_prior.hpp"
#include "bots/priors/habits.hpp"
#include "bots/shooters/berth_scores.hpp"
#include "bots/shooters/scoring_shooter.hpp"
#include "bots/shooters/weights.hpp"

namespace seabattle::bots {
namespace {

class SearchShooter : public ScoringShooter {
public:
    SearchShooter(std::unique_ptr<Forecaster> forecaster, Random random, Effort effort)
        : ScoringShooter(forecaster->terms().rules(), random),
          forecaster_(std::move(forecaster)),
          effort_(effort),
          prior_(forecaster_->terms()),
          tracker_(berth_index(), effort.exact_berths),
          weights_(tuned_weights(rules())) {
        if (weights_ != nullptr) {
            traits_.emplace(berth_index());
        }
    }

    void start_game() override {
        ScoringShooter::start_game();
        const Forecast forecast = forecaster_->forecast();
        prior_.start_game(forecast, random());
        // The traits are tuned on uniform fleets, where one-cell ships are alike everywhere. They misjudge
        // any other prior for those, by up to ten shots.
        looks_ahead_ = traits_ && (forecast.weights.empty() ||
                                   std::ranges::min(rules().fleet, {}, &ShipKind::size).size() > 1);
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

    void learn(const Fleet& fleet) override {
        if (const Layout layout = forecaster_->terms().layout_of(fleet); !layout.empty()) {
            forecaster_->learn(layout, fired_);
        }
    }

private:
    void score(std::vector<double>& scores) override {
        const std::span<const double> prior = prior_.update(evidence());
        if (is_single_shot_ && endgame_.list_fleets(evidence(), prior, effort_.endgame_fleets)) {
            scores[endgame_.search(effort_.endgame_work).cell] = 1;
            return;
        }
        const std::span<const double> ships = tracker_.update(evidence(), prior);
        if (!is_single_shot_ || !looks_ahead_) {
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

    std::unique_ptr<Forecaster> forecaster_;
    Effort effort_;
    BerthPrior prior_;
    PosteriorTracker tracker_;
    const TraitWeights* weights_;
    std::optional<ShotTraits> traits_;
    BerthScores berth_scores_;
    Endgame endgame_;
    std::vector<int> fired_;
    bool is_single_shot_ = true;
    bool looks_ahead_ = false;
};

}  // namespace

std::unique_ptr<Shooter> search_by(std::unique_ptr<Forecaster> forecaster, Random random, Effort effort) {
    return std::make_unique<SearchShooter>(std::move(forecaster), random, effort);
}

std::unique_ptr<Shooter> search_shooter(const Rules& rules, Random random) {
    return search_by(std::make_unique<Habits>(rules), random);
}

}  // namespace seabattle::bots
