#pragma once

#include <optional>

#include "bots/inference/belief.hpp"

namespace seabattle::bots {

/// The posterior through one game: each update starts from the last.
class Outlook {
public:
    explicit Outlook(const inference::Chart& chart);

    void start_game();

    /// By berth, the expected number of ships on it. `prior` is as for Belief::update.
    std::span<const double> update(const inference::Evidence& evidence, std::span<const double> prior);

private:
    inference::Belief belief_;
    std::optional<inference::Belief> undamaged_;
    std::vector<double> explained_;
    std::optional<std::size_t> reports_seen_;
};

}  // namespace seabattle::bots
