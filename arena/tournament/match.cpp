#include "arena/tournament/match.hpp"

#include <algorithm>

namespace seabattle::tournament {

std::vector<games::GameRecord> play_match(
    int games, const std::function<std::unique_ptr<games::Referee>(int game)>& referee_for,
    const std::array<BotPlayer*, 2>& players) {
    std::vector<games::GameRecord> records;
    records.reserve(games);
    int offender = 0;
    int forfeits_running = 0;
    for (int game = 0; game < games; ++game) {
        const std::unique_ptr<games::Referee> referee = referee_for(game);
        if (forfeits_running == forfeits_to_abandon) {
            records.push_back({referee->setup().first,
                               {1 - offender, Reason::abandoned,
                                "it forfeited three games running, and so the rest of the match"}});
            continue;
        }
        const games::Outcome& outcome =
            records.emplace_back(play_game(*referee, {players[0], players[1]})).outcome;
        if (is_forfeit(outcome.reason)) {
            const int loser = 1 - *outcome.winner;
            forfeits_running = std::exchange(offender, loser) == loser ? forfeits_running + 1 : 1;
        } else {
            forfeits_running = 0;
        }
    }
    for (const auto step : {&BotPlayer::hang_up, &BotPlayer::close}) {
        for (BotPlayer* player : players) {
            if (player != nullptr) {
                (player->*step)();
            }
        }
    }
    return records;
}

}  // namespace seabattle::tournament
