// Grades: each bot plays each level until it is clear which is the stronger. docs/internals/statistics.md has
// the method.
#pragma once

#include "arena/contest/format_options.hpp"
#include "arena/formats/rounds/scoreboard.hpp"

namespace seabattle::formats {

struct GradesOptions {
    int levels = 0;  ///< How many of the last bots are the levels to beat.
};
BOOST_DESCRIBE_STRUCT(GradesOptions, (), (levels))

/// The first so many bots are graded. Any between them and the levels are yardsticks of skill.
int graded_count(const model::Plan& plan);

std::span<const model::Entrant> levels_of(const model::Plan& plan);

/// Of those that are not void.
std::vector<std::string> level_names(const model::Plan& plan);

struct LevelScore {
    std::string level;
    stats::HeadToHead results;  ///< `a` is the bot.
    stats::Interval interval{0, 1};
};

struct Grade {
    int bot = 0;
    std::vector<LevelScore> scores;  ///< The weakest level first.
    std::optional<std::string> beats;
    std::vector<std::string> undecided;  ///< The levels above that which the games so far leave open.
    bool lacks_games = false;            ///< Against one of those, it has not had all that are due.

    bool is_final() const { return undecided.empty() && !scores.empty(); }
};

/// Short enough that so many games can show a grade.
int grading_match_length(std::int64_t games, int usual);

/// Empty once every answer is clear, or has had its games.
model::Round next_grading_round(const model::Plan& plan, const Scoreboard& board);

std::vector<Grade> grades_of(const model::Plan& plan, const Scoreboard& board);

}  // namespace seabattle::formats
