// Totals of what a game measures.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "arena/games/game.hpp"
#include "arena/stats/mean.hpp"
#include "arena/stats/skills.hpp"

namespace seabattle::stats {

/// One metric of one bot or side. The metric's kind says which members are filled.
struct Measure {
    Mean mean;
    Curve curve;
    std::vector<std::int64_t> counts;  ///< By cell, for a map.
    std::int64_t games = 0;            ///< That were observed.
};

/// Indexed as Game::metrics(). Those about the other kind of subject stay empty.
using Measures = std::vector<Measure>;

class Measurer : private games::Observer {
public:
    Measurer(const games::Game& game, int bots);

    void set_bot_count(std::size_t bots) { bots_.resize(bots, Measures(game_->metrics().size())); }

    /// Gives the game's margin, if it was played out. All games of a match have the same `bots`.
    std::optional<double> add_game(const games::GameRecord& record, std::array<int, 2> bots);
    void end_match();

    const Measures& of_bot(int bot) const { return bots_[bot]; }
    const std::array<Measures, 2>& of_sides() const { return sides_; }
    const SkillFit& skill_fit() const { return skill_fit_; }

private:
    struct MatchSum {
        double part = 0;
        double whole = 0;
    };

    void value(int metric, int subject, double value) override;
    void share(int metric, int subject, double part, double whole) override;
    void curve(int metric, int subject, std::span<const int> steps) override;
    void cells(int metric, int subject, std::span<const int> indexes) override;
    void chase(int seat, const games::Chase& chase) override { skill_fit_.add_chase(seat, chase); }
    void margin(double margin) override { margin_ = margin; }

    Measure& measure(int metric, int subject);

    const games::Game* game_;
    std::vector<Measures> bots_;
    std::array<Measures, 2> sides_;
    std::array<int, 2> seated_{};
    std::vector<std::array<MatchSum, 2>> match_sums_;
    std::optional<double> margin_;
    SkillFit skill_fit_;
    std::uint64_t match_lot_ = 0;  ///< From its moves, as its id depends on the order of the bots.
};

/// Whether it was played out, and nearly went the other way: in Battleship, by an eighth of a fleet at most.
bool is_close_finish(const games::Game& game, const games::GameRecord& record);

}  // namespace seabattle::stats
