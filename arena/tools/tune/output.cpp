#include "arena/tools/tune/output.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {
namespace {

constexpr std::array<std::string_view, 3> aim_names{"shots", "hiding", "score"};
constexpr std::array<std::string_view, 3> aim_titles{"Shots to sink a fleet", "Shots that its fleets last",
                                                     "Score"};

constexpr std::string_view idle_text =
    "No parameter changed any game, so there is nothing to tune. The bot gets each in the place of {NAME} in "
    "its\n"
    "command, and as the variable NAME; see that it reads one of them, and that this aim depends on it.\n";

Json values_json(std::span<const Parameter> parameters, std::span<const double> values) {
    Json json = Json::object();
    for (std::size_t index = 0; index < values.size(); ++index) {
        json[parameters[index].name] = parameters[index].json_of(values[index]);
    }
    return json;
}

std::string effect_text(const Tuning& tuning, const Effect& effect) {
    if (effect.is_idle()) {
        return fmt::format("none: it changed none of {}", counted(effect.games, "game"));
    }
    const stats::Mean mean = effect.difference();
    const double scale = tuning.aim == Aim::score ? 100 : 1;
    return fmt::format("{:+.1f} ± {:.1f} {}; it changed {} of {}", scale * mean.value().value_or(0),
                       scale * mean.interval().value_or(stats::Interval()).half_width(),
                       tuning.aim == Aim::score ? "points of score" : "shots",
                       with_commas(effect.games_changed), counted(effect.games, "game"));
}

std::string gain_text(const Tuning& tuning, Style style) {
    const bool is_score = tuning.aim == Aim::score;
    const auto figure = [&](double value) {
        return is_score ? fmt::format("{:.1f}%", 100 * value) : fmt::format("{:.2f}", value);
    };
    const stats::Interval interval = *tuning.gain().interval();
    const std::string_view verdict = interval.low > 0    ? "The new values are better."
                                     : interval.high < 0 ? "The new values are worse: keep the start."
                                                         : "That may be luck; more --games would tell.";
    return fmt::format(
        "{}, on {} for each: {} at the start, {} at the best\n{} {}\n",
        aim_titles[static_cast<int>(tuning.aim)],
        counted(tuning.schedule.test_matches * tuning.schedule.match_length, "fresh game"),
        figure(*tuning.result(false).value()), figure(*tuning.result(true).value()),
        style.paint(Tint::bold,
                    fmt::format("Gain: {}{} (95%: {} to {}).", figure(*tuning.gain().value()),
                                is_score ? "" : " shots", figure(interval.low), figure(interval.high))),
        verdict);
}

}  // namespace

std::string tuning_status(const Tuning& tuning) {
    if (tuning.effects.empty() && tuning.search.step == 0) {
        return "trying each parameter";
    }
    return fmt::format("{}: {}",
                       tuning.is_searching()
                           ? fmt::format("step {} of {}", tuning.search.step, tuning.search.steps)
                           : fmt::format("testing, up to {}", with_commas(tuning.schedule.games())),
                       values_text(tuning.parameters, tuning.best()));
}

std::string tuning_text(const Tuning& tuning, Style style) {
    std::vector<std::vector<std::string>> rows{
        {"Parameter", "Start", tuning.is_searching() ? "So far" : "Best", "",
         tuning.effects.empty() ? "" : "Effect, from its low end to its high"}};
    const std::vector<double> best = tuning.best();
    for (std::size_t index = 0; index < best.size(); ++index) {
        const Parameter& one = tuning.parameters[index];
        const bool is_at_end = (tuning.effects.empty() || !tuning.effects[index].is_idle()) &&
                               std::abs(one.share_of(best[index]) - 0.5) > 0.45;
        rows.push_back({one.name, one.text_of(*one.start), one.text_of(best[index]),
                        is_at_end ? "at the end of its range" : "",
                        tuning.effects.empty() ? "" : effect_text(tuning, tuning.effects[index])});
    }
    return fmt::format("{}, seed {}\n\n{}\n{}", counted(tuning.games_played(), "game"),
                       printable(tuning.seed), format_table(rows, "lrrll", style),
                       tuning.is_complete() ? gain_text(tuning, style)
                       : tuning.is_idle()   ? std::string(idle_text)
                                            : "The gain is not yet tested.\n");
}

Json tuning_json(const Tuning& tuning) {
    // A test that was cut short is not reported, as someone may have stopped it for what it showed.
    const auto if_tested = [&](auto figure) { return tuning.is_complete() ? Json(figure()) : Json(); };
    Json idle = Json::array();
    Json effects = Json::object();
    for (std::size_t index = 0; index < tuning.effects.size(); ++index) {
        const Effect& effect = tuning.effects[index];
        const stats::Interval interval = effect.difference().interval().value_or(stats::Interval());
        effects[tuning.parameters[index].name] = {{"games", effect.games},
                                                  {"games_changed", effect.games_changed},
                                                  {"difference", or_null(effect.difference().value())},
                                                  {"difference_low", interval.low},
                                                  {"difference_high", interval.high}};
        if (effect.is_idle()) {
            idle.push_back(tuning.parameters[index].name);
        }
    }
    return {{"complete", tuning.is_complete()},
            {"aim", aim_names[static_cast<int>(tuning.aim)]},
            {"seed", tuning.seed},
            {"games", tuning.games_played()},
            {"test_games", 2 * std::ssize(tuning.tested) * tuning.schedule.match_length},
            {"forfeits", tuning.forfeits},
            {"start", values_json(tuning.parameters, tuning.start())},
            {"best", values_json(tuning.parameters, tuning.best())},
            {"idle", idle},
            {"effects", effects},
            {"start_result", if_tested([&] { return *tuning.result(false).value(); })},
            {"best_result", if_tested([&] { return *tuning.result(true).value(); })},
            {"gain", if_tested([&] { return *tuning.gain().value(); })},
            {"gain_low", if_tested([&] { return tuning.gain().interval()->low; })},
            {"gain_high", if_tested([&] { return tuning.gain().interval()->high; })}};
}

}  // namespace seabattle::tools
