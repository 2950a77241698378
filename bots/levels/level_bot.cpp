#include "bots/levels/level_bot.hpp"

#include <algorithm>

namespace seabattle::bots {
namespace {

class LevelBot : public sdk::Bot {
public:
    LevelBot(const Halves& halves, double judgement, const sdk::Match& match)
        : judgement_(judgement), random_(match.seed) {
        shooter_ = halves.shooter(match.rules, Random(random_.next_seed()));
        placer_ = halves.placer(match.rules, Random(random_.next_seed()));
    }

    void start_game(const sdk::GameView& /*game*/) override { shooter_->start_game(); }

    std::optional<Fleet> place(const sdk::GameView& /*game*/) override { return placer_->place(); }

    void hear(const sdk::GameView& /*game*/, std::span<const Event> events) override {
        shooter_->hear(events);
        placer_->hear(events);
    }

    void shoot(const sdk::GameView& game, int count, Cells& shots) override {
        shooter_->aim(game.enemy_water, count, shots);
    }

    // The cheapest loss is a ship that the opponent has already found, or else the easiest to find.
    Cell sacrifice(const sdk::GameView& game, std::span<const Ship> afloat) override {
        if (judgement_ <= 0 || (judgement_ < 1 && !random_.chance(judgement_))) {
            return random_.pick(afloat).cells.front();
        }
        const auto exposure = [&](const Ship& ship) {
            const bool found = std::ranges::any_of(
                ship.cells, [&](Cell cell) { return game.own_water.at(cell) == mark::hit; });
            return std::pair(found, ship.cells.size());
        };
        return std::ranges::max_element(afloat, {}, exposure)->cells.front();
    }

    void end_game(const sdk::GameView& /*game*/, sdk::GameResult /*result*/,
                  const Fleet* enemy_fleet) override {
        if (enemy_fleet != nullptr) {
            shooter_->learn(*enemy_fleet);
        }
    }

private:
    double judgement_;
    Random random_;
    std::unique_ptr<Shooter> shooter_;
    std::unique_ptr<Placer> placer_;
};

}  // namespace

std::unique_ptr<sdk::Bot> level_bot(const Halves& halves, double judgement, const sdk::Match& match) {
    return std::make_unique<LevelBot>(halves, judgement, match);
}

}  // namespace seabattle::bots
