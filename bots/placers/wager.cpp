#include "bots/placers/wager.hpp"

#include <algorithm>

namespace seabattle::bots {
namespace {

constexpr double memory = 0.8;
// The search shooter, which has nothing to give away, stays below both of these.
constexpr double least_habit = 0.15;
constexpr double least_waste = 0.25;
constexpr double doubt = 0.1;  // Taken off each sum, so that one odd game proves little.
constexpr double boldness = 100;
constexpr double most_tilt = 10;
constexpr double stake = 3;  // In ships spared.
constexpr double largest_balance = 5;
constexpr int first_rest = 4;

}  // namespace

void Wager::Gift::add(double seen) {
    games = memory * games + 1;
    sum = memory * sum + seen;
}

double Wager::Gift::surely() const {
    return games > 0 ? (sum - doubt) / games : 0;
}

void Wager::settle(const Verdict& verdict) {
    if (tilt() > 0) {
        balance_ = std::min(balance_ + verdict.ships_spared, largest_balance);
    }
    games_to_sit_out_ = std::max(games_to_sit_out_ - 1, 0);
    if (balance_ < -stake) {
        balance_ = 0;
        games_to_sit_out_ = first_rest << std::min(losses_++, 8);
    }
    waste_.add(verdict.waste);
    if (verdict.habit) {
        habit_.add(*verdict.habit);
    }
}

double Wager::tilt() const {
    const double gift = std::max(habit_.surely() - least_habit, waste_.surely() - least_waste);
    return games_to_sit_out_ > 0 ? 0 : std::clamp(boldness * gift, 0.0, most_tilt);
}

}  // namespace seabattle::bots
