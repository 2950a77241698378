#include "bots/training/solo.hpp"

#include <algorithm>

#include "arena/games/battleship/waters.hpp"

namespace seabattle::training {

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
