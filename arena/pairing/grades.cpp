#include "arena/pairing/grades.hpp"

#include <algorithm>

namespace seabattle::pairing {
namespace {

/// Every look at a score is a chance to be fooled, so each is far stricter than the 95% that all keep
/// together.
constexpr double early_confidence = 0.999;
constexpr double last_confidence = 0.99;

int first_level(const model::Plan& plan) {
    return static_cast<int>(plan.bots.size()) - *plan.settings.levels;
}

stats::Interval interval_of(const Tally& tally, const model::Settings& settings) {
    return tally.results.score_interval(tally.games >= settings.games ? last_confidence : early_confidence);
}

/// How many games a pairing has had at the next look.
std::int64_t next_look(std::int64_t played, const model::Settings& settings) {
    // With fewer matches, not even a perfect score is clear.
    constexpr std::int64_t least_matches = 12;
    constexpr std::int64_t least_games = 48;
    const std::int64_t look = std::max({2 * played, least_matches * settings.match_length, least_games});
    return 4 * look > 3 * settings.games ? settings.games : look;
}

}  // namespace

model::Round next_grading_round(const model::Plan& plan, const Scoreboard& board) {
    model::Round round;
    for (int bot = 0; bot < first_level(plan); ++bot) {
        for (int level = first_level(plan); level < std::ssize(plan.bots); ++level) {
            const Tally tally = board.between({bot, level});
            const stats::Interval score = interval_of(tally, plan.settings);
            if (plan.bots[bot].plays() && plan.bots[level].plays() && tally.games < plan.settings.games &&
                score.low <= 0.5 && score.high >= 0.5) {
                round.push_back({{bot, level}, next_look(tally.games, plan.settings) - tally.games});
            }
        }
    }
    return round;
}

std::vector<stats::Grade> grades_of(const model::Plan& plan, const Scoreboard& board) {
    std::vector<stats::Grade> grades;
    for (int bot = 0; bot < first_level(plan); ++bot) {
        stats::Grade& grade = grades.emplace_back(stats::Grade{bot});
        for (int level = first_level(plan); level < std::ssize(plan.bots) && !plan.bots[bot].withdrawn;
             ++level) {
            const Tally tally =
                plan.is_void({bot, level}) ? Tally{{bot, level}} : board.between({bot, level});
            const stats::LevelScore& score = grade.scores.emplace_back(stats::LevelScore{
                plan.bots[level].launch.command.back(), tally.results, interval_of(tally, plan.settings)});
            grade.beats = score.interval.low > 0.5 ? score.level : grade.beats;
        }
    }
    return grades;
}

}  // namespace seabattle::pairing
