#include "arena/tools/calibrate/result.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "arena/report/figures.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {
namespace {

constexpr int curves_drawn = 600;
constexpr double standard_errors = 1.96;

/// No one of a few scores is so far off its aim by chance.
bool misses(const stats::Mean& score, double aim) {
    constexpr double confidence = 0.999;
    const stats::Interval interval = score.share_interval(1, confidence);
    return aim < interval.low || aim > interval.high;
}

class CurveReader {
public:
    explicit CurveReader(const Calibration& calibration) : calibration_(calibration) {}

    CalibrationResult result() const {
        CalibrationResult result{chosen_.effect};
        for (const double knot : shape_.knots) {
            const double value = knob_.value_at(knot);
            result.curve.push_back({"", {value, {value, value}}, lead({{knot}, {}})});
        }
        for (std::size_t level = 0; level < chosen_.levels.size(); ++level) {
            result.levels.push_back(found_level(level));
        }
        for (int other = 0; other < std::ssize(calibration_.others); ++other) {
            if (other == 0 && chosen_.match) {
                result.match = equal_of(other);
            } else if (has_played(other)) {
                result.built_in.push_back(equal_of(other));
            }
        }
        result.findings = {forfeits_finding(), effect_finding(), count_finding(),
                           steps_finding(result.levels), match_finding(result.match)};
        std::erase(result.findings, "");
        return result;
    }

private:
    Estimate lead(stats::CurvePair pair) const {
        const double elo = shape_.elo(pair.a) - shape_.elo(pair.b);
        const double reach = standard_errors * curve_.standard_error(pair);
        return {elo, {elo - reach, elo + reach}};
    }

    Estimate value_estimate(double share,
                            const std::function<double(const stats::CurveShape&)>& share_in) const {
        std::vector<double> shares(draws_.size());
        std::ranges::transform(draws_, shares.begin(), share_in);
        std::ranges::sort(shares);
        const std::size_t tail = shares.size() / 40;
        return {knob_.value_at(share),
                {knob_.value_at(std::min(share, shares[tail])),
                 knob_.value_at(std::max(share, shares[shares.size() - 1 - tail]))}};
    }

    stats::Mean tested(stats::CurvePair pair) const {
        stats::Mean score;
        for (const stats::CurveMatch& match :
             std::span(calibration_.matches).subspan(calibration_.curve_matches)) {
            if (calibration_.is_complete && match.players == pair) {
                score.add_match(match.points, match.games);
            }
        }
        return score;
    }

    bool has_played(int other) const {
        return std::ranges::any_of(
            std::span(calibration_.matches).first(calibration_.curve_matches),
            [&](const stats::CurveMatch& match) { return match.players.b.other == other; });
    }

    FoundSetting found_level(std::size_t level) const {
        const std::vector<double>& levels = chosen_.levels;
        const auto share_in = [&](const stats::CurveShape& shape) {
            return level_shares(calibration_, shape, chosen_.stretch, static_cast<int>(levels.size()))[level];
        };
        return {"", value_estimate(levels[level], share_in), lead({{levels[level]}, {}}),
                level == 0 ? stats::Mean() : tested({{levels[level]}, {levels[level - 1]}})};
    }

    FoundSetting equal_of(int other) const {
        const auto share_in = [&](const stats::CurveShape& shape) {
            return share_with(shape, chosen_.stretch, shape.elo({.other = other}));
        };
        const double share = calibration_.settable(share_in(shape_));
        return {calibration_.others[other], value_estimate(share, share_in), lead({{.other = other}, {}}),
                tested({{share}, {.other = other}})};
    }

    std::string setting(double share) const {
        return knob_.name + "=" + knob_.text_of(knob_.value_at(share));
    }

    std::string lead_text(stats::CurvePair pair) const {
        const Estimate elo = lead(pair);
        return report::elo_with_error(elo.value, elo.interval) + " Elo";
    }

    std::string forfeits_finding() const {
        return calibration_.forfeits == 0
                   ? ""
                   : fmt::format(
                         "The bot forfeited {} of {}. Those count as losses, so mend it before you rely on "
                         "these settings.",
                         with_commas(calibration_.forfeits), counted(calibration_.games_played(), "game"));
    }

    std::string effect_finding() const {
        const Stretch stretch = chosen_.stretch;
        const std::string range =
            fmt::format("{} is {} above {}", setting(stretch.strongest),
                        lead_text({{stretch.strongest}, {stretch.weakest}}), setting(stretch.weakest));
        switch (chosen_.effect) {
            case KnobEffect::none:
                return fmt::format(
                    "The knob does nothing that {0} can show: {1}. The bot gets it in the place of {{{2}}} "
                    "in its "
                    "command, and as the variable {2}; see that it reads one of them.",
                    counted(calibration_.games_played(), "game"), range, knob_.name);
            case KnobEffect::mixed:
                return fmt::format(
                    "More is not always stronger: {} is {} above {}. Settings are taken only from the "
                    "weakest, {}, to the strongest, {}.",
                    setting(chosen_.fall.a.share), lead_text(chosen_.fall), setting(chosen_.fall.b.share),
                    setting(stretch.weakest), setting(stretch.strongest));
            default:
                return fmt::format("More is {}: {}.",
                                   chosen_.effect == KnobEffect::weaker ? "weaker" : "stronger", range);
        }
    }

    std::string count_finding() const {
        const CalibrationGoal& goal = calibration_.goal;
        const auto count = std::ssize(chosen_.levels);
        if (count == 0 || count >= goal.levels.value_or(2)) {
            return "";
        }
        return fmt::format(
            "Only {} {}: the range is too {}.", counted(count, "level"), count == 1 ? "fits" : "fit",
            chosen_.is_coarse
                ? "coarse for more that differ"
                : fmt::format("short for more with steps of {:g}%", 100 * goal.step.value_or(0)));
    }

    std::string steps_finding(const std::vector<FoundSetting>& levels) const {
        if (levels.size() < 2) {
            return "";
        }
        const double aim = calibration_.goal.step.value_or(stats::score_of_elo(
            (levels.back().elo.value - levels.front().elo.value) / static_cast<double>(levels.size() - 1)));
        const bool is_uneven =
            std::ranges::any_of(levels, [&](const FoundSetting& level) { return misses(level.score, aim); });
        return fmt::format(
            "Each level should beat the one below {} of the time{}.", report::percent(aim),
            is_uneven ? ", but the fresh games show otherwise: the knob may have jumps, or too few settings"
                      : "");
    }

    std::string match_finding(const std::optional<FoundSetting>& match) const {
        if (!match) {
            return "";
        }
        const std::string name = printable(calibration_.others.front());
        for (const auto& [end, sign] :
             {std::pair(chosen_.stretch.strongest, 1), {chosen_.stretch.weakest, -1}}) {
            const stats::CurvePlayer rival{.other = 0};
            const stats::CurvePair beyond =
                sign > 0 ? stats::CurvePair{rival, {end}} : stats::CurvePair{{end}, rival};
            if (lead(beyond).interval.low > 0) {
                return fmt::format("No setting is a fair match for {}: it is {} {} the nearest, {}.", name,
                                   lead_text(beyond), sign > 0 ? "above" : "below", setting(end));
            }
        }
        if (misses(match->score, 0.5)) {
            return fmt::format(
                "No fair match for {} was found: the nearest, {}, scores {} against it. The knob may have "
                "jumps, or too few settings.",
                name, setting(*chosen_.match), report::percent(match->score.value()));
        }
        return fmt::format("A fair match for {} is {}.", name, setting(*chosen_.match));
    }

    const Calibration& calibration_;
    const Parameter& knob_ = calibration_.knob;
    stats::StrengthCurve curve_ = calibration_.curve();
    const stats::CurveShape& shape_ = curve_.best();
    ChosenSettings chosen_ = choose_settings(calibration_, curve_);
    std::vector<stats::CurveShape> draws_ = curve_.draws(curves_drawn, Random(1));
};

}  // namespace

CalibrationResult result_of(const Calibration& calibration) {
    return calibration.curve_matches == 0 ? CalibrationResult() : CurveReader(calibration).result();
}

}  // namespace seabattle::tools
