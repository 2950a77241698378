#include "arena/games/referee.hpp"

namespace seabattle::games {

void Referee::write_new_game(int seat, std::string& out) const {
    (Appender(out) << R"({"type":"new_game","game":)" << setup_.number << R"(,"first":)"
                   << (seat == setup_.first ? "true" : "false") << "}\n")
        .flush();
}

void Referee::write_request(const RequestOptions& options, std::string& out) {
    Appender text(out);
    text << R"({"type":")" << request_type() << R"(","game":)" << setup_.number;
    write_request_fields(options, text);
    if (options.time_left_ms) {
        text << R"(,"time_left_ms":)" << *options.time_left_ms;
    }
    (text << "}\n").flush();
}

void Referee::write_game_over(int seat, std::string& out) {
    (Appender(out) << R"({"type":"game_over","game":)" << setup_.number << R"(,"outcome":")"
                   << (!outcome_->winner           ? "draw"
                       : *outcome_->winner == seat ? "win"
                                                   : "loss")
                   << R"(","reason":")" << reason_name(outcome_->reason) << "\"")
        .flush();
    write_game_over_fields(seat, out);
    out += "}\n";
}

void Referee::take_reply(const Reply& reply) {
    if (reply.flag("resign").value_or(false)) {
        finish(1 - turn().seat, Reason::resigned);
    } else {
        play(reply);
    }
}

void Referee::forfeit(int seat, const Foul& foul) {
    outcome_ = Outcome{1 - seat, foul.reason(), foul.what()};
}

}  // namespace seabattle::games
