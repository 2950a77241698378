#include "arena/tools/calibrate/output.hpp"

#include <fmt/format.h>

#include "arena/report/escape.hpp"
#include "arena/report/markup.hpp"
#include "arena/tools/calibrate/chart.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {
namespace {

std::string calibration_overview(const Calibration& calibration) {
    return fmt::format("Rules {}, {} in matches of {}, {}", printable(calibration.rules),
                       counted(calibration.games_played(), "game"), calibration.match_length,
                       calibration.is_complete ? "seed " + printable(calibration.seed) : "not complete");
}

std::string chart_title(const Parameter& knob) {
    return fmt::format("Elo above {}={}, with its 95% band", knob.name, knob.text_of(knob.low));
}

/// With no `score` heading, it has no such column.
report::Table settings_table(report::Table table, const std::string& first, const std::string& score,
                             const Parameter& knob, const std::vector<FoundSetting>& settings) {
    table.columns = {{"name", first, report::Role::bot},
                     {"value", knob.name},
                     {"interval", "95% interval"},
                     {"elo", "Elo"}};
    if (!score.empty()) {
        table.columns.push_back({"score", score});
    }
    for (const FoundSetting& setting : settings) {
        const stats::Interval& values = setting.value.interval;
        const std::optional<double> share = setting.score.value();
        table.rows.push_back(
            {"",
             {setting.name.empty() ? std::to_string(table.rows.size() + 1) : printable(setting.name),
              knob.text_of(setting.value.value),
              values.low < values.high ? knob.text_of(values.low) + " to " + knob.text_of(values.high) : "-",
              setting.elo.interval.half_width() < 0.1
                  ? "0"
                  : report::elo_with_error(setting.elo.value, setting.elo.interval),
              share ? report::share_with_error(*share, setting.score.share_interval())
                    : report::Figure{"-"}}});
        table.rows.back().cells.resize(table.columns.size());
    }
    return table;
}

std::vector<report::Table> calibration_tables(const Parameter& knob, const CalibrationResult& result) {
    return {
        settings_table({"built-in", "The built-in levels, each with the nearest setting"}, "Bot", "", knob,
                       result.effect == KnobEffect::none ? std::vector<FoundSetting>() : result.built_in),
        settings_table({"match", "The match"}, "Bot", "Score against it, in fresh games", knob,
                       result.match ? std::vector{*result.match} : std::vector<FoundSetting>()),
        settings_table({"levels", "Levels"}, "Level", "Over the one below, in fresh games", knob,
                       result.levels)};
}

Json setting_json(const Parameter& knob, const FoundSetting& setting) {
    const std::optional<double> score = setting.score.value();
    const stats::Interval interval = setting.score.share_interval();
    Json json{{"value", knob.json_of(setting.value.value)},
              {"value_low", knob.json_of(setting.value.interval.low)},
              {"value_high", knob.json_of(setting.value.interval.high)},
              {"elo", report::rounded(setting.elo.value)},
              {"elo_low", report::rounded(setting.elo.interval.low)},
              {"elo_high", report::rounded(setting.elo.interval.high)},
              {"score", or_null(score)},
              {"score_low", score ? Json(interval.low) : Json()},
              {"score_high", score ? Json(interval.high) : Json()}};
    if (!setting.name.empty()) {
        json["name"] = setting.name;
    }
    return json;
}

}  // namespace

std::string CalibrationOutput::text(Style style) const {
    std::string text = calibration_overview(calibration) + "\n";
    if (result.curve.empty()) {
        return text;
    }
    text += fmt::format("\n{}\n{}{}\n", style.paint(Tint::cyan, chart_title(calibration.knob)),
                        curve_text(calibration.knob, result, style),
                        report::tables_text(calibration_tables(calibration.knob, result), style));
    for (const std::string& finding : result.findings) {
        text += style.paint(Tint::bold, finding) + "\n";
    }
    return text;
}

std::string CalibrationOutput::page() const {
    std::string lead;
    for (const std::string& finding : result.findings) {
        lead += "<p class=\"explanation\">" + report::html_text(finding) + "</p>";
    }
    std::string sections;
    for (const report::Table& table : calibration_tables(calibration.knob, result)) {
        sections.insert(0, report::table_section_html(table));
    }
    if (!result.curve.empty()) {
        sections.insert(0, report::section_html("curve", chart_title(calibration.knob),
                                                curve_svg(calibration.knob, result)));
    }
    return report::plain_page({"Strength along " + calibration.knob.name},
                              lead + report::hint_html(calibration_overview(calibration)), sections);
}

Json CalibrationOutput::json() const {
    constexpr std::array effects{"none", "stronger", "weaker", "mixed"};
    const Parameter& knob = calibration.knob;
    const auto list_of = [&](const std::vector<FoundSetting>& settings) {
        Json list = Json::array();
        for (const FoundSetting& setting : settings) {
            list.push_back(setting_json(knob, setting));
        }
        return list;
    };
    Json curve = list_of(result.curve);
    for (Json& point : curve) {
        for (const char* field : {"value_low", "value_high", "score", "score_low", "score_high"}) {
            point.erase(field);
        }
    }
    return {{"complete", calibration.is_complete},
            {"rules", calibration.rules},
            {"seed", calibration.seed},
            {"games", calibration.games_played()},
            {"forfeits", calibration.forfeits},
            {"param", knob.name},
            {"effect", result.curve.empty() ? Json() : Json(effects[static_cast<int>(result.effect)])},
            {"findings", result.findings},
            {"levels", list_of(result.levels)},
            {"match", result.match ? setting_json(knob, *result.match) : Json()},
            {"built_in", list_of(result.built_in)},
            {"curve", curve}};
}

}  // namespace seabattle::tools
