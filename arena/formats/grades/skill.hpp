// Each graded bot's place on the scale of `skill:N`. docs/internals/statistics.md has the method.
#pragma once

#include <map>

#include "arena/report/results.hpp"

namespace seabattle::formats {

struct GradedSkill {
    double skill = 0;
    stats::Interval interval;
};

class SkillGauge {
public:
    /// `results` must outlive it.
    explicit SkillGauge(const report::Results& results);

    /// Nothing for a bot with no game against one whose place is known.
    std::optional<GradedSkill> skill_of(int bot) const;

private:
    double skill_at(double elo) const;
    std::optional<stats::HeadToHead> between(int bot, int other) const;

    std::map<std::pair<int, int>, const stats::HeadToHead*> pairings_;
    std::map<int, double> elos_;                    ///< Of the bots whose place is known.
    std::vector<std::pair<double, double>> scale_;  ///< Rising pairs of Elo and skill.
};

}  // namespace seabattle::formats
