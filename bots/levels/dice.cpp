#include <algorithm>

#include "bots/levels/other_games.hpp"
#include "protocol/messages.hpp"

namespace seabattle::bots {
namespace {

constexpr std::int64_t largest_stake = 999;

/// 6 and 8 are the best bets, and a tenth of one's points is about the Kelly stake on them. Only the lead
/// counts in the end, so a player far ahead stakes the least, and one behind enough to catch up in time.
std::int64_t wise_stake(std::int64_t points, std::int64_t opponent_points, std::int64_t throws_left) {
    if (points > 4 * opponent_points && throws_left < points / 4) {
        return 1;
    }
    const std::int64_t deficit = opponent_points - points;
    return std::max(points / 10, deficit / std::max<std::int64_t>(throws_left, 1) + 1);
}

class DicePlayer : public sdk::Responder {
public:
    explicit DicePlayer(Tactics tactics) : tactics_(tactics) {}

    void respond(std::string_view type, const sdk::Value& message, std::string& reply) override {
        if (type == "hello") {
            random_ = Random(static_cast<std::uint64_t>(message["seed"].integer()));
            reply += "{}";
        } else if (type == "bet") {
            const std::int64_t points = message["points"].integer();
            const std::int64_t most = std::clamp<std::int64_t>(points, 1, largest_stake);
            const bool guesses = tactics_ == Tactics::chance;
            const int number = guesses ? 2 + random_.below(11) : 6 + 2 * random_.below(2);
            const std::int64_t stake = guesses ? 1 + random_.below(most)
                                               : wise_stake(points, message["opponent_points"].integer(),
                                                            message["throws_left"].integer());
            reply += R"({"number":)";
            append_number(reply, number);
            reply += R"(,"stake":)";
            append_number(reply, std::clamp<std::int64_t>(stake, 1, most));
            reply += '}';
        }
    }

private:
    Tactics tactics_;
    Random random_{0};
};

}  // namespace

std::unique_ptr<sdk::Responder> dice_player(Tactics tactics) {
    return std::make_unique<DicePlayer>(tactics);
}

}  // namespace seabattle::bots
