// The example of docs/reference/sdk.md as version 1.0 gave it.
#include <bots/sdk/bot.hpp>

using namespace seabattle;

class Scatter : public sdk::Bot {
public:
    explicit Scatter(const sdk::Match& match) : rules_(match.rules), random_(match.seed) {}

    void shoot(const sdk::GameView& game, int count, Cells& shots) override {
        for (int index = 0; index < rules_.cell_count(); ++index) {
            if (game.enemy_water.can_fire_at(rules_.cell(index))) {
                shots.push_back(rules_.cell(index));
            }
        }
        random_.shuffle(shots);
        shots.resize(count);
    }

private:
    const Rules& rules_;
    Random random_;
};

int main() {
    return sdk::run<Scatter>();
}
