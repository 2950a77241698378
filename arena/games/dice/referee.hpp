// Dice. Before each throw of two dice, both players name a sum and a stake, neither knowing the other's.
// When the throws are used up or a player has no points left, more points wins.
#pragma once

#include <array>
#include <vector>

#include "arena/games/chance_game.hpp"

namespace seabattle::games::dice {

inline constexpr int max_stake = 999;

struct Rules {
    std::string name;
    int points = 100;
    int throws = 50;
};

struct Bet {
    int number = 0;
    int stake = 0;
};

/// Points gained, or lost if negative.
int payout(Bet bet, int sum);

/// `bets` and `points` are by seat; the points are those after the throw.
struct Throw {
    std::array<Bet, 2> bets;
    std::array<int, 2> dice{};
    std::array<int, 2> points{};

    int sum() const { return dice[0] + dice[1]; }
    int change(int seat) const { return payout(bets[seat], sum()); }
};

class DiceReferee : public ChanceReferee {
public:
    DiceReferee(const Rules& rules, const GameSetup& setup);

    Turn turn() const override { return {.seat = first_bet_ ? 1 - setup().first : setup().first}; }

    const std::vector<Throw>& throws() const { return throws_; }
    const std::array<int, 2>& points() const { return points_; }

    /// The first mover's bet, while the other has not made one.
    const std::optional<Bet>& first_bet() const { return first_bet_; }

private:
    std::string_view request_type() const override { return "bet"; }
    void write_request_fields(const RequestOptions& options, Appender& out) override;
    void write_game_over_fields(int seat, std::string& out) override;
    void play(const Reply& reply) override;
    void play_stored(ByteReader& reader) override;

    void write_news(int seat, std::string& out);
    void place_bet(Bet bet);
    void throw_dice(Bet second_bet);

    int throws_left_;
    std::array<int, 2> points_;
    std::optional<Bet> first_bet_;
    std::vector<Throw> throws_;
    std::array<std::size_t, 2> throws_heard_{};
};

}  // namespace seabattle::games::dice
