// Grades bots by the levels that they beat. It is a tournament like any other, and is stored and resumed as
// one.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/contest/standings.hpp"
#include "arena/formats/grades/students.hpp"
#include "arena/intake/context.hpp"

namespace seabattle::formats {

struct GradeRequest {
    games::GamePointer game;
    model::Settings settings;
    std::vector<std::string> bots;  ///< In any form that names a bot, or a hand-in that was refused.
    bool enters_submitted = false;
    std::optional<std::string> levels;  ///< With commas between. By default, the usual ones for the game.
    std::optional<std::string> seed;
    std::optional<fs::path> folder;
    int jobs = 1;
    Points points;
    std::optional<FillRequest> fill;
};

/// A bot that cannot play is listed as rejected, and stops nobody else.
contest::Standings grade_bots(const intake::Context& context, const GradeRequest& request);

/// Plays nothing. It writes a graded folder's sheets again, with the request's points and sheet and today's
/// roster.
contest::Standings rewrite_grades(const intake::Context& context, const fs::path& folder,
                                  const GradeRequest& request);

}  // namespace seabattle::formats
