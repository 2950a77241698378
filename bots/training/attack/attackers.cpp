#include "bots/training/attack/attackers.hpp"

#include <optional>

#include "bots/priors/placement_model.hpp"
#include "bots/shooters/search.hpp"
#include "protocol/fleet_sampler.hpp"

namespace seabattle::training {
namespace {

/// Takes up each stage where the profile leaves it, and goes on learning within the match.
class Profiler : public bots::Forecaster {
public:
    explicit Profiler(const Profile& profile) : Forecaster(profile.rules), profile_(&profile) {
        enter_stage();
    }

    bots::Forecast forecast() const override {
        // Nothing has seen its first game's search, so that need not hide.
        bots::Forecast next{.blur = games_.empty() ? 0 : bots::Forecast::usual_blur};
        for (int term = 0; term < terms().count(); ++term) {
            next.weights.push_back(model_->weight(leanings_->of(term)));
        }
        return next;
    }

    void learn(const bots::Layout& layout, std::span<const int> shots) override {
        model_->learn(bots::choices_in(terms(), *leanings_, layout));
        leanings_->add_game(layout, shots);
        games_.push_back({.layout = layout, .shots_at_it = {shots.begin(), shots.end()}});
        if (stage().first_game == std::ssize(games_)) {
            enter_stage();
        }
    }

private:
    const Stage& stage() const { return profile_->stage_of(static_cast<int>(games_.size())); }

    void enter_stage() {
        model_.emplace(stage().reactions, 0.15);
        leanings_.emplace(terms(), stage().logs);
        for (const Sighting& game : games_) {
            leanings_->add_game(game.layout, game.shots_at_it);
        }
    }

    const Profile* profile_;
    std::vector<Sighting> games_;
    std::optional<bots::PlacementModel> model_;
    std::optional<bots::Leanings> leanings_;
};

class PreparedPlacer : public bots::Placer {
public:
    PreparedPlacer(const Profile& profile, Random random)
        : profile_(&profile), terms_(profile.rules), random_(random) {}

    Fleet place() override {
        Fleet fleet = terms_.fleet_of(random_.pick(profile_->stage_of(game_++).layouts));
        lay_mines(profile_->rules, fleet, random_);
        return fleet;
    }

private:
    const Profile* profile_;
    bots::FleetTerms terms_;
    Random random_;
    int game_ = 0;
};

}  // namespace

std::unique_ptr<bots::Shooter> attacking_shooter(const Profile& profile, Random random) {
    return bots::search_by(std::make_unique<Profiler>(profile), random);
}

std::unique_ptr<bots::Placer> attacking_placer(const Profile& profile, Random random) {
    return std::make_unique<PreparedPlacer>(profile, random);
}

}  // namespace seabattle::training
