// What every shooter but `random` shares.
#pragma once

#include <vector>

#include "bots/inference/evidence.hpp"
#include "bots/shooters/shooter.hpp"

namespace seabattle::bots {

/// A shooter that keeps the evidence, scores every cell, and fires at the best, with ties broken at random.
class ScoringShooter : public Shooter {
public:
    ScoringShooter(const Rules& rules, Random random);

    void start_game() override { evidence_.reset(); }
    void hear(std::span<const Event> events) override { evidence_.hear(events); }
    void aim(const Board& board, int count, Cells& shots) override;

protected:
    /// Raises the scores, which start at 0.
    virtual void score(std::vector<double>& scores) = 0;

    /// Revises the scores for the rest of a salvo that has `cell` in it.
    virtual void rescore_after(int /*cell*/, std::vector<double>& /*scores*/) {}

    const Rules& rules() const { return berth_index_.rules(); }
    const inference::BerthIndex& berth_index() const { return berth_index_; }
    const inference::Evidence& evidence() const { return evidence_; }
    Random& random() { return random_; }

private:
    int best_cell(const Board& board);

    inference::BerthIndex berth_index_;
    inference::Evidence evidence_;
    Random random_;
    std::vector<double> scores_;
    std::vector<std::uint8_t> chosen_;
};

}  // namespace seabattle::bots
