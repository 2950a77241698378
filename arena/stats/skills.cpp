#include "arena/stats/skills.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <set>

#include "arena/stats/student.hpp"
#include "arena/stats/two_way.hpp"

namespace seabattle::stats {
namespace {

/// What an interval allows for a shooter that plays otherwise where it was never seen. `unseen` is a share of
/// its misses.
double doubt_about(double misses, double unseen, const Foresight& foresight) {
    return misses * unseen * (foresight.doubt + 0.5 * std::pow(unseen, 4));
}

double weighted(const Yardsticks& values, const Yardsticks& weights) {
    return std::inner_product(values.begin(), values.end(), weights.begin(), 0.0);
}

/// Half of a 95% interval, from how far a figure moves when each group of matches is left out.
class Jackknife {
public:
    /// `is_own` if the group has a game of the bot. The move is NaN if the figure was lost with the group.
    void add(double move, bool is_own) {
        squares_ += move * move;
        groups_ += is_own ? 1 : 0;
    }

    Skill around(double shots, double doubt, const Interval& possible) const {
        shots = std::clamp(shots, possible.low, possible.high);
        if (groups_ < 2 || std::isnan(squares_)) {
            return {shots, possible};
        }
        const double error = std::sqrt(squares_ * (groups_ - 1) / groups_);
        const double reach = std::hypot(error * critical_value(groups_ - 1, usual_confidence), doubt);
        return {shots, {std::max(shots - reach, possible.low), std::min(shots + reach, possible.high)}};
    }

private:
    double squares_ = 0;
    int groups_ = 0;
};

}  // namespace

/// A line is a bot's shooting, or after all of those its hiding.
struct SkillFit::Solution {
    TwoWayFit table;
    std::vector<Mean> doubts;

    double shots(int line) const {
        return table.blocks[line] < 0 ? std::numeric_limits<double>::quiet_NaN() : table.means[line];
    }

    double difference(int line, int less) const {
        return table.blocks[line] == table.blocks[less] ? shots(line) - shots(less)
                                                        : std::numeric_limits<double>::quiet_NaN();
    }
};

bool Skills::empty() const {
    return std::ranges::none_of(shooting, &std::optional<Skill>::has_value);
}

void SkillFit::Sums::add(const Sums& other, double sign) {
    for (const auto& [shooter, fit] : other.shooters) {
        shooters[shooter].add(fit, sign);
    }
    for (const auto& [bots, progress] : other.chases) {
        chases[bots].add(progress, sign);
    }
}

void SkillFit::add_chase(int seat, const games::Chase& chase) {
    possible_ = {static_cast<double>(chase.hits_needed), static_cast<double>(chase.most_shots)};
    match_fits_[seat].add(chase);
    match_progress_[seat].add(chase);
}

void SkillFit::end_match(std::array<int, 2> bots, std::uint64_t lot) {
    Sums& group = groups_[lot % groups_.size()];
    for (const int seat : {0, 1}) {
        if (match_progress_[seat].games > 0) {
            group.shooters[bots[seat]].add(match_fits_[seat]);
            group.chases[{bots[seat], bots[1 - seat]}].add(match_progress_[seat]);
        }
    }
    match_fits_ = {};
    match_progress_ = {};
}

SkillFit::Solution SkillFit::solve(const Sums& sums, int bots) const {
    std::vector<Foresight> foresights(bots);
    for (const auto& [shooter, fit] : sums.shooters) {
        foresights[shooter] = fit.foresight();
    }
    Solution solution{.doubts = std::vector<Mean>(2 * static_cast<std::size_t>(bots))};
    std::vector<TableEntry> entries;
    for (const auto& [pair, progress] : sums.chases) {
        const auto [shooter, hider] = pair;
        const Yardsticks& weights = foresights[shooter].weights;
        const double left = weighted(progress.end, weights);
        const double done = left == 0 ? 1 : 1 - left / weighted(progress.start, weights);
        if (progress.games == 0 || !(done > 0)) {
            continue;
        }
        const double shots =
            std::min(possible_.low + progress.misses / progress.games / done, possible_.high);
        // Games that barely began, as against a bot that soon crashes, tell less.
        const double weight = progress.games * std::min(1.0, 3 * done);
        entries.push_back({shooter, hider, shots, weight});
        const double doubt = doubt_about(shots - possible_.low, std::max(0.0, 1 - done), foresights[shooter]);
        solution.doubts[shooter].add_match(doubt * weight, weight);
        solution.doubts[bots + hider].add_match(doubt * weight, weight);
    }
    solution.table = fit_two_way(bots, entries);
    return solution;
}

Skills SkillFit::skills(int bots, std::optional<std::array<int, 2>> leaders) const {
    Skills skills{std::vector<std::optional<Skill>>(bots), std::vector<std::optional<Skill>>(bots)};
    Sums sums;
    for (const Sums& group : groups_) {
        sums.add(group, 1);
    }
    if (sums.chases.empty()) {
        return skills;
    }
    const Solution whole = solve(sums, bots);
    const int first = leaders ? leaders->front() : 0;
    const int second = leaders ? leaders->back() : 0;
    const auto leads = [&](const Solution& solution) {
        return std::array{solution.difference(second, first),
                          solution.difference(bots + first, bots + second)};
    };
    std::vector<Jackknife> errors(whole.doubts.size());
    std::array<Jackknife, 2> lead_errors;
    for (const Sums& group : groups_) {
        if (group.chases.empty()) {
            continue;
        }
        sums.add(group, -1);
        const Solution rest = solve(sums, bots);
        sums.add(group, 1);
        std::vector<bool> is_own(errors.size());
        for (const auto& [pair, progress] : group.chases) {
            is_own[pair.first] = is_own[bots + pair.second] = true;
        }
        for (int line = 0; line < 2 * bots; ++line) {
            errors[line].add(rest.shots(line) - whole.shots(line), is_own[line]);
        }
        for (const int side : {0, 1}) {
            lead_errors[side].add(leads(rest)[side] - leads(whole)[side], is_own[first] || is_own[second]);
        }
    }

    const auto doubt = [&](int line) { return whole.doubts[line].value().value_or(0); };
    std::set<int> fields;
    for (int line = 0; line < 2 * bots; ++line) {
        if (whole.table.blocks[line] >= 0) {
            fields.insert(whole.table.blocks[line]);
            (line < bots ? skills.shooting : skills.hiding)[line % bots] =
                errors[line].around(whole.shots(line), doubt(line), possible_);
        }
    }
    skills.share_a_field = fields.size() == 1;
    if (const auto [shooting, hiding] = leads(whole); leaders && !std::isnan(shooting + hiding)) {
        const Interval apart{possible_.low - possible_.high, possible_.high - possible_.low};
        // Much of the doubt about two fleets is doubt about the same shooters, and cancels.
        skills.lead = {
            lead_errors[0].around(shooting, std::hypot(doubt(first), doubt(second)), apart),
            lead_errors[1].around(hiding, std::hypot(doubt(bots + first), doubt(bots + second)) / 2, apart)};
    }
    return skills;
}

}  // namespace seabattle::stats
