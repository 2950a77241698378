// A person's latest games against the adaptive opponent, from which their skill is estimated.
// docs/reference/files.md has the format.
#pragma once

#include "arena/games/battleship/game.hpp"
#include "arena/support/files.hpp"
#include "bots/skill/estimate.hpp"

namespace seabattle::tools {

class PlayerHistory {
public:
    /// Only the games under these rules count. Throws InputError if the file is damaged, or of a newer
    /// format.
    PlayerHistory(fs::path file, const games::BattleshipGame& game);

    /// The person had seat 0. A game that tells nothing of them is left out.
    void add(const games::GameRecord& record, int opponent_skill);

    int skill() const { return estimator_.skill(); }
    std::int64_t games() const { return games_; }

private:
    struct Entry;

    std::vector<Entry> read() const;
    void count(const Entry& entry);

    fs::path file_;
    const games::BattleshipGame& game_;
    std::string rules_;
    bots::SkillEstimator estimator_;
    std::int64_t games_ = 0;
};

}  // namespace seabattle::tools
