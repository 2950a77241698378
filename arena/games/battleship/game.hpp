// A Battleship rule set as a Game: its referees, exports, replays and metrics.
#pragma once

#include "arena/games/game.hpp"
#include "protocol/fleet_sampler.hpp"

namespace seabattle::games {

class BattleshipGame final : public Game {
public:
    explicit BattleshipGame(const Rules& rules);

    const Rules& rules() const { return sampler_.berths().rules(); }
    const FleetSampler& sampler() const { return sampler_; }

    std::string_view kind() const override { return "battleship"; }
    const std::string& name() const override { return rules().name; }
    Json rules_json() const override;
    Json hello_rules() const override;
    std::string summary() const override;
    std::string describe() const override;
    std::unique_ptr<Referee> start(const GameSetup& setup) const override;
    std::unique_ptr<Referee> referee_again(const GameSetup& setup, std::string_view moves) const override;

    Json export_fields(const GameRecord& record) const override;
    Json replies(const GameRecord& record) const override;
    Json replay_json(const GameRecord& record) const override;
    std::vector<std::string> replay_frames(const GameRecord& record, const std::array<std::string, 2>& names,
                                           Style style) const override;

    const std::vector<Metric>& metrics() const override { return metrics_; }
    void measure(const GameRecord& record, Observer& observer) const override;

private:
    static std::vector<Metric> make_metrics(const Rules& rules);

    FleetSampler sampler_;
    std::vector<Metric> metrics_;
};

GameFamily battleship_family();

/// For commands that are about Battleship alone. Throws an InputError that names `command` otherwise.
const BattleshipGame& as_battleship(const Game& game, std::string_view command);

}  // namespace seabattle::games
