#include "arena/formats/grades/grading.hpp"

#include <algorithm>

#include "arena/formats/grades/levels.hpp"
#include "arena/formats/grades/state.hpp"

namespace seabattle::formats {
namespace {

/// Every look at a score is a chance to be fooled, so each is far stricter than the 95% that all keep
/// together.
constexpr double early_confidence = 0.999;
constexpr double last_confidence = 0.99;

/// An even score never becomes clear. After the last game, this much shows that a bot is no better than a
/// level's equal.
constexpr double most_of_an_equal = 0.6;
/// With fewer, not even a perfect score is clear.
constexpr std::int64_t least_grading_matches = 12;

constexpr std::int64_t games_against_a_yardstick = 40;
constexpr std::int64_t games_between_yardsticks = 240;

stats::Interval interval_of(const Totals& total, const model::Settings& settings) {
    return total.results.score_interval(total.games >= settings.games ? last_confidence : early_confidence);
}

/// How many games a pairing has had at the next look.
std::int64_t next_look(std::int64_t played, const model::Settings& settings) {
    constexpr std::int64_t least_games = 48;
    const std::int64_t look =
        std::max({2 * played, least_grading_matches * settings.match_length, least_games});
    return 4 * look > 3 * settings.games ? settings.games : look;
}

}  // namespace

int graded_count(const model::Plan& plan) {
    return static_cast<int>(plan.bots.size() - levels_of(plan).size()) -
           contest::state_of<GradesState>(plan).yardsticks;
}

std::span<const model::Entrant> levels_of(const model::Plan& plan) {
    return std::span(plan.bots).last(contest::options_of<GradesOptions>(plan.settings).levels);
}

std::vector<std::string> level_names(const model::Plan& plan) {
    std::vector<std::string> names;
    for (const model::Entrant& level : levels_of(plan)) {
        if (!level.voided) {
            names.push_back(level_name(level));
        }
    }
    return names;
}

int grading_match_length(std::int64_t games, int usual) {
    return static_cast<int>(std::clamp<std::int64_t>(games / least_grading_matches / 2 * 2, 2, usual));
}

model::Round next_grading_round(const model::Plan& plan, const Scoreboard& board) {
    const int first_level = static_cast<int>(plan.bots.size() - levels_of(plan).size());
    const int graded = graded_count(plan);
    model::Round round;
    const auto complete = [&](std::array<int, 2> bots, std::int64_t games) {
        if (const std::int64_t lacking = std::min(games, plan.settings.games) - board.between(bots).games;
            lacking > 0 && plan.bots[bots[0]].plays() && plan.bots[bots[1]].plays()) {
            round.push_back({bots, lacking});
        }
    };
    for (int yardstick = graded + 1; yardstick < first_level; ++yardstick) {
        complete({yardstick - 1, yardstick}, games_between_yardsticks);
    }
    for (int bot = 0; bot < graded; ++bot) {
        for (int yardstick = graded; yardstick < first_level; ++yardstick) {
            complete({bot, yardstick}, games_against_a_yardstick);
        }
        for (int level = first_level; level < std::ssize(plan.bots); ++level) {
            const Totals total = board.between({bot, level});
            const stats::Interval score = interval_of(total, plan.settings);
            if (plan.bots[bot].plays() && plan.bots[level].plays() && total.games < plan.settings.games &&
                score.low <= 0.5 && score.high >= 0.5) {
                round.push_back({{bot, level}, next_look(total.games, plan.settings) - total.games});
            }
        }
    }
    return round;
}

std::vector<Grade> grades_of(const model::Plan& plan, const Scoreboard& board) {
    const int first_level = static_cast<int>(plan.bots.size() - levels_of(plan).size());
    std::vector<Grade> grades;
    for (int bot = 0, graded = graded_count(plan); bot < graded; ++bot) {
        Grade& grade = grades.emplace_back(Grade{bot});
        for (int level = first_level; level < std::ssize(plan.bots) && !plan.bots[bot].withdrawn; ++level) {
            if (plan.bots[level].voided) {
                continue;
            }
            const Totals total = board.between({bot, level});
            const LevelScore& score = grade.scores.emplace_back(
                LevelScore{level_name(plan.bots[level]), total.results, interval_of(total, plan.settings)});
            if (score.interval.low > 0.5) {
                grade.beats = score.level;
                grade.undecided.clear();
                grade.lacks_games = false;
            } else if (score.interval.high >= (total.games < plan.settings.games ? 0.5 : most_of_an_equal)) {
                grade.undecided.push_back(score.level);
                grade.lacks_games = grade.lacks_games || total.games < plan.settings.games;
            }
        }
    }
    return grades;
}

}  // namespace seabattle::formats
