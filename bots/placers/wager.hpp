// Decides how far the placer may leave the equilibrium.
#pragma once

#include "bots/placers/audit.hpp"

namespace seabattle::bots {

/// Risks only what the opponent gives away, after Ganzfried and Sandholm's safe exploitation. A tilt needs an
/// opponent whose search has a habit or wastes shots, and ends when the tilted fleets have lost their stake.
class Wager {
public:
    /// After each game.
    void settle(const Verdict& verdict);

    /// For Hiding::tilted(); 0 for the equilibrium itself.
    double tilt() const;

private:
    /// A mean in which old games fade.
    struct Gift {
        double games = 0;
        double sum = 0;

        void add(double seen);
        double surely() const;
    };

    Gift habit_;
    Gift waste_;
    double balance_ = 0;  ///< Ships spared by the tilt, up to a limit.
    int losses_ = 0;      ///< How often the stake was lost.
    int games_to_sit_out_ = 0;
};

}  // namespace seabattle::bots
