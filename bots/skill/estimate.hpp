// Estimates a player's skill from their shots, their fleets and their results. docs/internals/statistics.md
// has the method.
#pragma once

#include <deque>

#include "bots/placers/search_orders.hpp"
#include "bots/skill/scale.hpp"
#include "bots/skill/shot_odds.hpp"

namespace seabattle::bots {

/// A game in which the player had seat 0.
struct SeenGame {
    std::optional<Fleet> fleet;
    std::vector<Event> events;
    int opponent_skill = 0;
    double points = 0;  ///< From 0 to 1.
};

class SkillEstimator {
public:
    /// A player improves, so older games are forgotten.
    static constexpr std::size_t games_kept = 12;

    explicit SkillEstimator(const Rules& rules);

    void add(const SeenGame& game);

    /// Before any game, that of a beginner who knows the rules.
    int skill() const;

private:
    struct Normal {
        double mean = 0;
        double deviation = 1;
    };

    /// Each is by skill, and a log-likelihood.
    using BySkill = std::array<double, most_skill + 1>;
    struct Evidence {
        BySkill as_bot{};
        BySkill as_person{};
        BySkill result{};
    };

    double hiding_worth(const Fleet& fleet) const;
    double odds_of_fleet(double worth, double care) const;

    FleetTerms terms_;
    const Scale& scale_;
    std::vector<SearchOrder> orders_;
    std::array<Normal, 4> worth_by_care_;
    std::deque<Evidence> games_;
};

}  // namespace seabattle::bots
