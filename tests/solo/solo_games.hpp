// A built-in shooter's games against given fleets, with every shot kept.
#pragma once

#include <string_view>
#include <vector>

#include "bots/levels/levels.hpp"
#include "bots/training/solo.hpp"

namespace seabattle::test {

struct SoloGame {
    Fleet fleet;
    std::vector<int> shots;
};

class ShotKeeper : public bots::Shooter {
public:
    ShotKeeper(const Rules& rules, std::string_view shooter, Random random)
        : rules_(rules), inner_(bots::shooter_named(shooter).make(rules, random)) {}

    SoloGame play(Fleet fleet) {
        training::shots_to_sink(rules_, *this, fleet);
        return {std::move(fleet), shots_};
    }

private:
    void start_game() override {
        shots_.clear();
        inner_->start_game();
    }

    void hear(std::span<const Event> events) override { inner_->hear(events); }

    void aim(const Board& board, int count, Cells& shots) override {
        inner_->aim(board, count, shots);
        for (const Cell cell : shots) {
            shots_.push_back(rules_.index(cell));
        }
    }

    const Rules& rules_;
    std::unique_ptr<bots::Shooter> inner_;
    std::vector<int> shots_;
};

inline std::vector<SoloGame> solo_games(const Rules& rules, std::string_view shooter, std::string_view placer,
                                        int games, std::uint64_t seed = 1) {
    ShotKeeper keeper(rules, shooter, Random(seed));
    const auto placing = bots::placer_named(placer).make(rules, Random(~seed));
    std::vector<SoloGame> played;
    played.reserve(games);
    while (std::ssize(played) < games) {
        played.push_back(keeper.play(placing->place()));
    }
    return played;
}

}  // namespace seabattle::test
