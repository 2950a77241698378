#include "arena/tournament/player.hpp"

namespace seabattle::tournament {

games::GameRecord play_game(games::Referee& referee, const std::array<Player*, 2>& players) {
    games::GameRecord record{.first = referee.setup().first};
    std::array<bool, 2> playing{};
    int seat = 0;
    try {
        for (const int next : {record.first, 1 - record.first}) {
            seat = next;
            if (players[seat] != nullptr) {
                players[seat]->begin(referee, seat);
                playing[seat] = true;
            }
        }
        while (!referee.outcome()) {
            seat = referee.turn().seat;
            players[seat]->move(referee);
        }
    } catch (const Foul& foul) {
        referee.forfeit(seat, foul);
        record.offending_line = players[seat]->dismiss(foul);
        playing[seat] = false;
        if (Player* winner = players[1 - seat]; winner != nullptr && !playing[1 - seat]) {
            playing[1 - seat] = winner->walk_over(referee, 1 - seat);
        }
    }
    for (const int next : {record.first, 1 - record.first}) {
        if (playing[next]) {
            players[next]->finish(referee, next);
        }
    }
    record.outcome = *referee.outcome();
    record.moves = referee.record();
    return record;
}

}  // namespace seabattle::tournament
