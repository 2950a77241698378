#include "arena/games/referee.hpp"

#include "protocol/messages.hpp"

namespace seabattle::games {

void Referee::open_message(std::string_view type, std::string& out) const {
    out += R"({"type":")";
    out += type;
    out += R"(","game":)";
    append_number(out, setup_.number);
}

void Referee::write_new_game(int seat, std::string& out) const {
    open_message("new_game", out);
    out += seat == setup_.first ? ",\"first\":true}\n" : ",\"first\":false}\n";
}

void Referee::write_request(const RequestOptions& options, std::string& out) {
    open_message(request_type(), out);
    write_request_fields(options, out);
    if (options.time_left_ms) {
        out += R"(,"time_left_ms":)";
        append_number(out, *options.time_left_ms);
    }
    out += "}\n";
}

void Referee::write_game_over(int seat, std::string& out) {
    open_message("game_over", out);
    out += R"(,"outcome":)";
    append_quoted(out, !outcome_->winner ? "draw" : *outcome_->winner == seat ? "win" : "loss");
    out += R"(,"reason":)";
    append_quoted(out, reason_name(outcome_->reason));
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
