// The bots that a class is graded against: which they are, and in what order.
#pragma once

#include "arena/formats/grades/points.hpp"
#include "arena/intake/line_up.hpp"

namespace seabattle::formats {

/// What a level goes by in the gradebook and in --points.
std::string level_name(const model::Entrant& level);

/// Its place on the scale of skill under these rules, if that is known.
std::optional<double> place_of_level(const games::Game& game, const model::Entrant& level);

struct GradingLevels {
    std::vector<model::Entrant> yardsticks;  ///< Settings of `skill:N`, if no level has a known place.
    std::vector<model::Entrant> levels;      ///< The weakest first.
};

/// Those of `list`, which has commas between them, or else those of `points`, or else the usual ones. Throws
/// a BadField.
GradingLevels line_up_levels(const intake::Context& context, const host::Job& job, const games::Game& game,
                             const model::Settings& settings, const std::optional<std::string>& list,
                             const Points& points, std::vector<std::string> taken_names);

}  // namespace seabattle::formats
