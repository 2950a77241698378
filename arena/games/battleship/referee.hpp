// Battleship: each side hides a fleet, then they fire at each other's water until one fleet is sunk.
// The rule set decides who fires next, how many shots, and what is told (protocol/rules.hpp).
#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "arena/games/battleship/waters.hpp"
#include "arena/games/referee.hpp"
#include "protocol/fleet_sampler.hpp"

namespace seabattle::games {

class BattleshipReferee final : public Referee {
public:
    enum class Phase { place, shoot, sacrifice };

    struct Move {
        Phase phase;
        int seat;
        std::span<const Cell> cells;  ///< The salvo, or the cell given up.
    };

    /// `sampler` must outlive the referee.
    BattleshipReferee(const FleetSampler& sampler, const GameSetup& setup);

    /// Solo play: seat 0 fires at `target` until it is sunk, and nobody fires back. With no target, seat 1
    /// places one.
    BattleshipReferee(const FleetSampler& sampler, const GameSetup& setup, std::optional<Fleet> target);

    Turn turn() const override;
    Phase phase() const { return phase_; }

    /// The size of the salvo that turn().seat owes.
    int shots_due() const;

    /// Each plays for turn().seat, in its own phase. An illegal move throws a Foul and changes nothing.
    void place(std::vector<Cells> ships, Cells mines);
    void shoot(std::span<const Cell> salvo);
    void sacrifice(Cell cell);

    /// Plays a record, calling `after_move` each time. Throws DamagedRecord or a Foul.
    void play_record(std::string_view record, const std::function<void(const Move&)>& after_move = {});

    const Rules& rules() const { return rules_; }
    const Waters& waters(int seat) const { return waters_[seat]; }
    const std::vector<Event>& events() const { return events_; }

private:
    std::string_view request_type() const override;
    void write_request_fields(const RequestOptions& options, Appender& out) override;
    void write_game_over_fields(int seat, std::string& out) override;
    void write_events(int seat, Appender& out);
    void play(const Reply& reply) override;

    void accept(Fleet fleet);
    void check_salvo(std::span<const Cell> salvo) const;
    void pass_turn_after_shots();
    void finish_if_sunk();
    void keep(std::span<const Cell> cells);

    const FleetSampler& sampler_;
    const Rules& rules_;
    Random random_;
    std::array<Waters, 2> waters_;
    bool solo_ = false;
    Phase phase_ = Phase::place;
    int seat_;
    Cells asked_;
    Cells held_salvo_;  ///< The first mover's, until both have answered a simultaneous turn.
    std::vector<Event> events_;
    std::array<std::size_t, 2> events_told_{};
    std::array<bool, 2> fleet_told_{};
};

}  // namespace seabattle::games
