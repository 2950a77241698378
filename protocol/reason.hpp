// The ways in which a game ends, and the offences that forfeit one.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace seabattle {

inline constexpr int protocol_version = 1;

/// Why a game ended. All from `timeout` on are forfeits.
enum class Reason {
    fleet_sunk,
    finished,
    resigned,
    timeout,
    crash,
    memory,
    bad_reply,
    bad_fleet,
    bad_shot,
    bad_sacrifice,
    bad_move,
    abandoned,
    no_show,  ///< Neither bot got past `hello`, so no bot is ever sent it.
};

inline bool is_forfeit(Reason reason) {
    return reason >= Reason::timeout;
}

std::string_view reason_name(Reason reason);
std::optional<Reason> parse_reason(std::string_view name);

/// An offence that forfeits the game. `what()` is a sentence that the bot's author can act on.
class Foul : public std::runtime_error {
public:
    Foul(Reason reason, const std::string& detail) : std::runtime_error(detail), reason_(reason) {}
    Reason reason() const { return reason_; }

private:
    Reason reason_;
};

}  // namespace seabattle
