#include "bots/training/solo.hpp"

#include <algorithm>

#include "arena/games/battleship/waters.hpp"
#include "bots/shooters/search.hpp"

namespace seabattle::training {
namespace {

class KnownStrategy : public bots::Forecaster {
public:
    KnownStrategy(const Rules& rules, const bots::Weights& weights, std::vector<int>* fired)
        : Forecaster(rules), weights_(&weights), fired_(fired) {}

    bots::Forecast forecast() const override { return {*weights_}; }

    void learn(const bots::Layout& /*layout*/, std::span<const int> shots) override {
        if (fired_ != nullptr) {
            fired_->assign(shots.begin(), shots.end());
        }
    }

private:
    const bots::Weights* weights_;
    std::vector<int>* fired_;
};

}  // namespace

std::unique_ptr<bots::Shooter> quick_shooter(const Rules& rules, const bots::Weights& prior, Random random,
                                             std::vector<int>* fired) {
    return bots::search_by(std::make_unique<KnownStrategy>(rules, prior, fired), random,
                           {.exact_berths = 60, .endgame_fleets = 200, .endgame_work = 0});
}

int shots_to_sink(const Rules& rules, bots::Shooter& shooter, const Fleet& fleet) {
    games::Waters waters(rules, 1);
    waters.place(fleet);
    shooter.start_game();
    Cells salvo;
    std::vector<Event> events;
    int shots = 0;
    while (waters.ships_afloat() > 0) {
        salvo.clear();
        events.clear();
        shooter.aim(waters.board(), std::min(rules.shots, waters.board().cells_left()), salvo);
        if (salvo.empty()) {
            break;
        }
        waters.land(salvo, events);
        shooter.hear(events);
        shots += static_cast<int>(salvo.size());
    }
    shooter.learn(fleet);
    return shots;
}

}  // namespace seabattle::training
