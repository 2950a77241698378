#include "tests/bots/matches.hpp"

#include <fmt/format.h>

#include "arena/games/battleship/waters.hpp"
#include "bots/levels/levels.hpp"
#include "protocol/json.hpp"

namespace seabattle::test {
namespace {

struct Seat {
    Seat(const games::Game& game, std::string_view level, Random& random)
        : responder(bots::level_responder(bots::level_named(level))), conversation(*responder) {
        const std::string_view reply = conversation.answer(
            fmt::format(R"({{"type":"hello","protocol":1,"seed":{},"games":50,"move_ms":1000,"rules":{}}})",
                        random.next() >> 11, json_text(game.hello_rules())));
        if (reply.find("unsupported") != std::string_view::npos) {
            throw std::runtime_error(std::string(reply));
        }
    }

    std::unique_ptr<sdk::Responder> responder;
    sdk::Conversation conversation;
};

void play_out(games::Referee& referee, std::array<Seat, 2>& seats) {
    static Reply reply;
    std::string line;
    const auto send = [&](int seat) {
        const std::string_view answer = seats[seat].conversation.answer(line);
        line.clear();
        return answer;
    };
    for (const int seat : {0, 1}) {
        referee.write_new_game(seat, line);
        send(seat);
    }
    while (!referee.outcome()) {
        referee.write_request({.board = false}, line);
        reply.parse(send(referee.turn().seat));
        referee.take_reply(reply);
    }
    for (const int seat : {0, 1}) {
        referee.write_game_over(seat, line);
        send(seat);
    }
    if (referee.outcome()->reason == Reason::resigned) {
        throw std::runtime_error("a built-in bot resigned");
    }
}

}  // namespace

Series play_series(const games::Game& game, std::string_view first, std::string_view second, int games,
                   int match_length, std::uint64_t seed) {
    Random random(seed);
    Series series;
    while (series.games < games) {
        std::array<Seat, 2> seats{Seat(game, first, random), Seat(game, second, random)};
        for (int number = 0; number < match_length && series.games < games; ++number, ++series.games) {
            const auto referee = game.start({number, number % 2, random.next_seed()});
            play_out(*referee, seats);
            series.wins += referee->outcome()->winner == 0 ? 1 : 0;
            series.moves += referee->record();
        }
    }
    return series;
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
        waters.land(salvo, events);
        shooter.hear(events);
        shots += static_cast<int>(salvo.size());
    }
    shooter.learn(fleet);
    return shots;
}

double mean_shots(const Rules& rules, bots::Shooter& shooter, int games,
                  const std::function<Fleet()>& fleet) {
    double shots = 0;
    for (int game = 0; game < games; ++game) {
        shots += shots_to_sink(rules, shooter, fleet());
    }
    return shots / games;
}

}  // namespace seabattle::test
