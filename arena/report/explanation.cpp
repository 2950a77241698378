#include "arena/report/explanation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "arena/report/figures.hpp"
#include "arena/report/findings.hpp"
#include "arena/report/presentation.hpp"

namespace seabattle::report {
namespace {

/// One of the two skills, as the leader has it over the next.
struct Edge {
    std::string_view skill;
    stats::Skill lead;

    bool is_sure() const { return lead.interval.low > 0 || lead.interval.high < 0; }

    std::string size() const { return fmt::format("{:.1f}", std::abs(lead.shots)); }
};

std::string lead_by_skill(const std::string& first, const std::string& second, const stats::SkillLead& lead,
                          bool leads) {
    Edge main{"hiding", lead.hiding};
    Edge other{"shooting", lead.shooting};
    if (other.lead.shots > main.lead.shots) {
        std::swap(main, other);
    }
    if (!main.is_sure() && !other.is_sure()) {
        return fmt::format("These games show no sure difference in shooting or hiding between {} and {}.",
                           first, second);
    }
    if (!leads || main.lead.interval.low <= 0 || main.lead.shots + other.lead.shots <= 0) {
        const auto told = [](const Edge& edge) {
            return !edge.is_sure() ? fmt::format("no sure difference in {}", edge.skill)
                                   : fmt::format("{} shots {} in {}", edge.size(),
                                                 edge.lead.shots > 0 ? "better" : "worse", edge.skill);
        };
        return fmt::format("{} against {}: {}, and {}.", first, second, told(main), told(other));
    }
    if (other.lead.shots <= -0.05) {
        return fmt::format("{} leads {} by {} better: {} shots, though it gives up {} in {}.", first, second,
                           main.skill, main.size(), other.size(), other.skill);
    }
    const bool is_clear =
        main.lead.shots - other.lead.shots >
            std::hypot(main.lead.interval.half_width(), other.lead.interval.half_width()) / 2 &&
        main.lead.shots > 1.4 * other.lead.shots;
    return is_clear ? fmt::format("{} leads {} mainly by {} better: {} shots, against {} in {}.", first,
                                  second, main.skill, main.size(), other.size(), other.skill)
                    : fmt::format("{} leads {} by {} shots in {} and {} in {}.", first, second, main.size(),
                                  main.skill, other.size(), other.skill);
}

}  // namespace

std::string explanation(const Results& results) {
    const stats::Skills& skills = results.summary.skills;
    const std::optional<stats::Lead> lead =
        skills.empty() ? std::nullopt : results.summary.ratings.ranked.front().lead;
    const std::optional<std::array<int, 2>> rivals = results.presentation->rivals(results);
    if (!lead || !rivals ||
        std::ranges::any_of(*rivals, [&](int bot) { return results.summary.ratings.ranks()[bot] > 1; })) {
        return "";
    }
    if (!skills.lead) {
        return skills.share_a_field ? "" : results.presentation->advice_on_skills();
    }
    const bool leads = lead->interval.low > 0 && results.presentation->evidence().empty();
    std::string text = lead_by_skill(name_at(results, 0), name_at(results, 1), *skills.lead, leads);
    // Neither figure counts a game as lost, so these may be the true cause.
    const stats::BotSummary& second = results.summary.bots[results.summary.ratings.ranked[1].bot];
    if (second.forfeit_count() * 50 > second.games()) {
        text += fmt::format(" {} also forfeited {} of its games.", name_at(results, 1),
                            percent(static_cast<double>(second.forfeit_count()) / second.games()));
    }
    return text;
}

}  // namespace seabattle::report
