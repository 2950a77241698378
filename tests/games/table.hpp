// A Battleship referee to be driven by hand.
#pragma once

#include "arena/games/battleship/game.hpp"
#include "arena/games/battleship/referee.hpp"
#include "protocol/json.hpp"
#include "protocol/rules_json.hpp"

namespace seabattle::test {

/// A Battleship referee that is spoken to in lines, with all that each seat has heard.
struct Table {
    explicit Table(const Rules& rules, int first = 0)
        : game(rules), referee(game.sampler(), {.first = first, .seed = {1, 2, 3, 4}}) {}
    explicit Table(const char* rules) : Table(rules_from_json(Json::parse(rules), "test", "test")) {}

    /// Sends the request that is due.
    Json ask() {
        std::string line;
        referee.write_request({}, line);
        heard[referee.turn().seat] += line;
        return Json::parse(line);
    }

    void answer(const std::string& line) {
        Reply reply;
        reply.parse(line);
        referee.take_reply(reply);
    }

    void play(const std::vector<std::string>& lines) {
        for (const std::string& line : lines) {
            ask();
            answer(line);
        }
    }

    void say_game_over() {
        for (const int seat : {0, 1}) {
            referee.write_game_over(seat, heard[seat]);
        }
    }

    games::BattleshipGame game;
    games::BattleshipReferee referee;
    std::array<std::string, 2> heard;
};

}  // namespace seabattle::test
