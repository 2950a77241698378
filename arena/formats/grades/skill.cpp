#include "arena/formats/grades/skill.hpp"

#include <algorithm>
#include <cmath>

#include "arena/formats/grades/grading.hpp"
#include "arena/formats/grades/levels.hpp"
#include "arena/games/battleship/game.hpp"
#include "bots/skill/scale.hpp"

namespace seabattle::formats {
namespace {

/// In points: what the levels' own places, and styles that suit one opponent, add to an interval.
constexpr double doubt_of_places = 4;

/// Twice the log-likelihood that the ends of a 95% interval lose.
constexpr double usual_deviance = 3.84;

}  // namespace

SkillGauge::SkillGauge(const report::Results& results) {
    const model::Plan& plan = results.plan;
    for (const stats::HeadToHead& pairing : results.summary.pairings) {
        pairings_[std::minmax(pairing.a, pairing.b)] = &pairing;
    }
    const int first_level = static_cast<int>(plan.bots.size() - levels_of(plan).size());
    for (int bot = graded_count(plan); bot < first_level; ++bot) {
        const std::optional<stats::HeadToHead> step = scale_.empty() ? std::nullopt : between(bot, bot - 1);
        if (!scale_.empty() && !step) {
            elos_.clear();
            return;
        }
        const double rise =
            step ? stats::elo_of_score((step->score.part() + 0.5) / (step->score.whole() + 1)) : 0;
        elos_[bot] = step ? scale_.back().first + std::max(rise, 1.0) : 0;
        scale_.emplace_back(elos_[bot], bots::skill_named(level_name(plan.bots[bot])).value_or(0));
    }
    for (int bot = first_level; bot < std::ssize(plan.bots); ++bot) {
        if (const std::optional<double> place = place_of_level(*results.game, plan.bots[bot])) {
            const double slope =
                bots::nearest_scale(games::as_battleship(*results.game, "grade").rules()).elo_per_point;
            scale_ = {{0, 0}, {slope * bots::most_skill, bots::most_skill}};
            elos_[bot] = slope * *place;
        }
    }
}

std::optional<stats::HeadToHead> SkillGauge::between(int bot, int other) const {
    const auto found = pairings_.find(std::minmax(bot, other));
    return found == pairings_.end() ? std::nullopt : std::optional(found->second->seen_by(bot));
}

double SkillGauge::skill_at(double elo) const {
    const auto above = std::find_if(scale_.begin() + 1, scale_.end() - 1,
                                    [&](const auto& point) { return point.first >= elo; });
    const auto [low_elo, low_skill] = *std::prev(above);
    return std::lerp(low_skill, above->second, (elo - low_elo) / (above->first - low_elo));
}

std::optional<GradedSkill> SkillGauge::skill_of(int bot) const {
    constexpr int steps = 400;
    std::vector<double> logs(steps + 1);
    const auto elo_of = [&](std::ptrdiff_t step) {
        return scale_.back().first * static_cast<double>(step) / steps;
    };
    bool has_played = false;
    for (const auto& [other, elo] : elos_) {
        if (const std::optional<stats::HeadToHead> met = between(bot, other)) {
            has_played = true;
            const stats::Mean& score = met->score;
            const double variance = *score.value() * (1 - *score.value()) / score.whole();
            // Matches that vary more than independent games would count for less.
            const double spread =
                variance > 0 ? std::max(1.0, std::pow(score.standard_error().value_or(0), 2) / variance) : 1;
            for (int step = 0; step <= steps; ++step) {
                const double lead = elo_of(step) - elo;
                logs[step] += (score.part() * std::log(stats::score_of_elo(lead)) +
                               score.rest().part() * std::log(stats::score_of_elo(-lead))) /
                              spread;
            }
        }
    }
    if (!has_played) {
        return std::nullopt;
    }
    const auto best = std::ranges::max_element(logs);
    const auto is_near = [&](double log) { return 2 * (*best - log) <= usual_deviance; };
    const auto skill_there = [&](auto at) { return skill_at(elo_of(at - logs.begin())); };
    const double skill = skill_there(best);
    const auto reach = [&](auto end) { return std::hypot(skill_there(end) - skill, doubt_of_places); };
    return GradedSkill{
        std::round(skill),
        {std::max(0.0, std::floor(skill - reach(std::ranges::find_if(logs, is_near)))),
         std::min<double>(bots::most_skill,
                          std::ceil(skill + reach(std::partition_point(best, logs.end(), is_near) - 1)))}};
}

}  // namespace seabattle::formats
