#include "bots/skill/estimate.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "bots/placers/rehearsal.hpp"
#include "bots/skill/care.hpp"

namespace seabattle::bots {
namespace {

constexpr int first_guess = 40;
constexpr double chance_of_a_slip = 0.01;
constexpr double chance_of_any_fleet = 0.3;  // A player may hide better or worse than they shoot.

/// In points. However many shots there are, they leave this much for the results to correct.
constexpr double least_doubt = 6;

/// The mixture of the two that a care lies between.
double at_care(const std::array<double, 4>& by_care, double care) {
    const int below = std::min(static_cast<int>(care), 2);
    return std::lerp(by_care[below], by_care[below + 1], care - below);
}

/// The mean and the variance of the skill.
std::pair<double, double> moments(std::span<const double> logs) {
    const double top = std::ranges::max(logs);
    std::array<double, 3> sums{};
    for (int skill = 0; skill < std::ssize(logs); ++skill) {
        const double weight = std::exp(logs[skill] - top);
        sums = {sums[0] + weight, sums[1] + weight * skill, sums[2] + weight * skill * skill};
    }
    const double mean = sums[1] / sums[0];
    return {mean, sums[2] / sums[0] - mean * mean};
}

}  // namespace

SkillEstimator::SkillEstimator(const Rules& rules) : terms_(rules), scale_(nearest_scale(rules)) {
    constexpr int fleets = 30;
    Random random(1);
    orders_ = SearchOrders(terms_.rules()).likely(48, random);
    for (int care = 0; care < std::ssize(worth_by_care_); ++care) {
        const std::unique_ptr<Placer> placer = placer_with_care(care, terms_.rules(), random);
        double sum = 0;
        double squares = 0;
        for (int fleet = 0; fleet < fleets; ++fleet) {
            const double worth = hiding_worth(placer->place());
            sum += worth / fleets;
            squares += worth * worth / fleets;
        }
        worth_by_care_[care] = {sum, std::sqrt(squares - sum * sum + 0.25)};
    }
}

double SkillEstimator::hiding_worth(const Fleet& fleet) const {
    Rehearsal rehearsal(terms_.berth_index(), orders_);
    rehearsal.place(terms_.layout_of(fleet));
    return rehearsal.misses();
}

double SkillEstimator::odds_of_fleet(double worth, double care) const {
    std::array<double, 4> odds{};
    std::ranges::transform(worth_by_care_, odds.begin(), [&](Normal usual) {
        return std::exp(-std::pow((worth - usual.mean) / usual.deviation, 2) / 2) / usual.deviation + 1e-6;
    });
    return std::lerp(at_care(odds, care), std::ranges::max(odds), chance_of_any_fleet);
}

void SkillEstimator::add(const SeenGame& game) {
    const std::vector<ShotOdds> shots = odds_of_shots(terms_, game.events);
    const double worth = game.fleet ? hiding_worth(*game.fleet) : 0;
    Evidence& evidence = games_.emplace_back();
    for (int skill = 0; skill <= most_skill; ++skill) {
        const double care = scale_.care_at(skill);
        evidence.as_bot[skill] = evidence.as_person[skill] =
            game.fleet ? std::log(odds_of_fleet(worth, care)) : 0;
        for (const ShotOdds& shot : shots) {
            const auto log_odds = [&](double as_hard) {
                const double odds =
                    care < 1 ? std::lerp(shot.aimless, shot.finishing, chance_to_finish(care, shot.attention))
                             : at_care({0, shot.finishing, as_hard, shot.likeliest}, care);
                return std::log(std::lerp(odds, shot.aimless, chance_of_a_slip));
            };
            evidence.as_bot[skill] += log_odds(shot.densest);
            evidence.as_person[skill] += log_odds(shot.dense);
        }
        const double lead = (skill - game.opponent_skill) * scale_.elo_per_point * std::numbers::ln10 / 400;
        evidence.result[skill] = game.points * lead - std::log1p(std::exp(lead));
    }
    if (games_.size() > games_kept) {
        games_.pop_front();
    }
}

int SkillEstimator::skill() const {
    if (games_.empty()) {
        return first_guess;
    }
    Evidence sum;
    BySkill logs{};
    for (int skill = 0; skill <= most_skill; ++skill) {
        for (const Evidence& game : games_) {
            sum.as_bot[skill] += game.as_bot[skill];
            sum.as_person[skill] += game.as_person[skill];
            sum.result[skill] += game.result[skill];
        }
        logs[skill] = std::max(sum.as_bot[skill], sum.as_person[skill]);
    }
    const auto [mean, variance] = moments(logs);
    for (int skill = 0; skill <= most_skill; ++skill) {
        logs[skill] =
            sum.result[skill] - std::pow(skill - mean, 2) / (2 * (variance + least_doubt * least_doubt));
    }
    return static_cast<int>(std::ranges::max_element(logs) - logs.begin());
}

}  // namespace seabattle::bots
