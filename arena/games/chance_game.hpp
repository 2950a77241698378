// What the games with chance share: a record that carries its own seed.
#pragma once

#include <span>

#include "arena/games/game.hpp"
#include "arena/support/bytes.hpp"

namespace seabattle::games {

/// A referee of a game with chance. Its record is its seed and then the moves, so that it stands alone.
class ChanceReferee : public Referee {
public:
    explicit ChanceReferee(const GameSetup& setup) : Referee(setup), chance_(setup.seed) {}

    /// The setup that a stored game was played with, but for its number.
    static GameSetup setup_of(const GameRecord& record) {
        ByteReader reader(record.moves);
        return {.first = record.first, .seed = read_seed(reader)};
    }

    /// Plays stored moves with this referee's own seed, so a record that holds another comes out different.
    void play_record(std::string_view moves) {
        ByteReader reader(moves);
        read_seed(reader);
        while (!reader.done()) {
            if (outcome()) {
                throw DamagedRecord();
            }
            play_stored(reader);
        }
    }

protected:
    /// Takes one move off the record and plays it.
    virtual void play_stored(ByteReader& reader) = 0;

    void store_move(std::span<const int> numbers) {
        if (record().empty()) {
            for (const std::uint64_t word : setup().seed) {
                put_number(packed_moves(), word);
            }
        }
        for (const int number : numbers) {
            put_number(packed_moves(), number);
        }
    }

    /// Ends the game in favour of the higher score. The index is the seat.
    void finish_by_score(std::array<std::int64_t, 2> scores) {
        const int leader = scores[1] > scores[0] ? 1 : 0;
        finish(scores[0] == scores[1] ? std::nullopt : std::optional(leader), Reason::finished);
    }

    Random& chance() { return chance_; }

private:
    static Seed read_seed(ByteReader& reader) {
        return reader.done() ? Seed{}
                             : Seed{reader.number(), reader.number(), reader.number(), reader.number()};
    }

    Random chance_;
};

/// A game whose referee is a ChanceReferee, made from the game's rules and a setup.
template <typename GameReferee, typename GameRules>
class ChanceGame : public Game {
public:
    explicit ChanceGame(GameRules rules) : rules_(std::move(rules)) {}

    const std::string& name() const override { return rules_.name; }

    std::unique_ptr<Referee> start(const GameSetup& setup) const override { return played(setup, ""); }

    std::unique_ptr<Referee> referee_again(const GameSetup& setup, std::string_view moves) const override {
        return played(setup, moves);
    }

protected:
    const GameRules& rules() const { return rules_; }

    /// The referee as it stood at the end of a stored game.
    std::unique_ptr<GameReferee> played(const GameRecord& record) const {
        return played(ChanceReferee::setup_of(record), record.moves);
    }

private:
    std::unique_ptr<GameReferee> played(const GameSetup& setup, std::string_view moves) const {
        auto referee = std::make_unique<GameReferee>(rules_, setup);
        referee->play_record(moves);
        return referee;
    }

    GameRules rules_;
};

}  // namespace seabattle::games
