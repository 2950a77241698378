// A bot built outside the project, against the installed SDK. It fires at each cell in turn.
#include <bots/sdk/bot.hpp>

using namespace seabattle;

class Sweeper : public sdk::Bot {
public:
    explicit Sweeper(const sdk::Match& match) : rules_(match.rules) {}

    void shoot(const sdk::GameView& game, int count, Cells& shots) override {
        for (int index = 0; std::ssize(shots) < count; ++index) {
            if (game.enemy_water.can_fire_at(rules_.cell(index))) {
                shots.push_back(rules_.cell(index));
            }
        }
    }

private:
    const Rules& rules_;
};

int main() {
    return sdk::run<Sweeper>();
}
