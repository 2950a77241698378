// Holds each shot of a game against the chances that its shooter could have known, if every legal fleet is
// equally likely.
#pragma once

#include <array>
#include <memory>
#include <mutex>
#include <optional>
#include <string_view>
#include <vector>

#include "arena/analysis/position.hpp"
#include "arena/games/battleship/game.hpp"
#include "arena/games/battleship/history.hpp"

namespace seabattle::tools {

/// Finishing is any shot while a ship that was hit is afloat. The endgame is the search for the last quarter
/// of the ships, or the last one. A shot next to a sunk ship, and to no wounded one, is none of those.
enum class Phase { searching, finishing, endgame, around_sunk };

inline constexpr std::size_t phase_count = 4;
inline constexpr std::array<std::string_view, phase_count> phase_names{"searching", "finishing", "endgame",
                                                                       "around-sunk"};

struct ReviewedShot {
    int move = 0;  ///< As `replay` counts.
    int by = 0;
    Cell cell;
    ShotResult result = ShotResult::miss;
    Phase phase = Phase::searching;

    /// From before its salvo. Null, and all that follows means nothing, if no fleet could be found.
    std::shared_ptr<const analysis::HeatMap> map;
    std::string sunk_ship;
    double chance = 0;

    /// The likeliest cell that it could have had in its place: not one of the salvo's other shots.
    Cell best;
    double best_chance = 0;

    bool is_impossible = false;  ///< It could not have hit, and another cell could.

    /// A shot with half the best chance is half wasted.
    double waste() const { return best_chance > 0 ? 1 - chance / best_chance : 0; }
    double chance_lost() const { return best_chance - chance; }
};

class Reviewer {
public:
    /// `game` must outlive it. Unless it is `thorough`, the positions that take longest to count are
    /// estimated.
    Reviewer(const games::BattleshipGame& game, bool thorough, int threads)
        : game_(game), thorough_(thorough), threads_(threads) {}

    /// The shots of one seat, or of both, in order.
    std::vector<ReviewedShot> review(const games::History& history, std::optional<int> seat = std::nullopt);

private:
    std::shared_ptr<const analysis::HeatMap> map_of(const analysis::Position& position, bool is_empty);

    const games::BattleshipGame& game_;
    bool thorough_;
    int threads_;
    std::once_flag empty_board_once_;
    std::shared_ptr<const analysis::HeatMap> empty_board_;
};

}  // namespace seabattle::tools
