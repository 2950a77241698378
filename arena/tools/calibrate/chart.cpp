#include "arena/tools/calibrate/chart.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "arena/report/escape.hpp"
#include "arena/report/figures.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {
namespace {

/// The Elo that the chart shows, from one round number to another.
struct EloAxis {
    explicit EloAxis(const CalibrationResult& result) {
        for (const FoundSetting& point : result.curve) {
            low = std::min(low, point.elo.interval.low);
            high = std::max(high, point.elo.interval.high);
        }
        for (const double round : {10, 20, 25, 50, 100, 200, 250, 500, 1'000, 5'000}) {
            tick = round;
            if ((high - low) / round <= 6) {
                break;
            }
        }
        // The band at the lowest setting may dip just below 0.
        low = tick * std::floor(low / tick + 0.2);
        high = std::max(tick * std::ceil(high / tick), low + tick);
    }

    /// From 0 at the top to 1 at the bottom.
    double depth(double elo) const { return std::clamp((high - elo) / (high - low), 0.0, 1.0); }
    int ticks() const { return static_cast<int>(std::lround((high - low) / tick)); }

    double low = 0;
    double high = 0;
    double tick = 0;
};

/// The strongest first. A bot beyond the chart has an arrow.
std::vector<std::pair<double, std::string>> bot_marks(const CalibrationResult& result, const EloAxis& axis) {
    std::vector<FoundSetting> bots = result.built_in;
    if (result.match) {
        std::erase_if(bots, [&](const FoundSetting& bot) { return bot.name == result.match->name; });
        bots.push_back(*result.match);
    }
    std::ranges::sort(bots, std::greater(), [](const FoundSetting& bot) { return bot.elo.value; });
    std::vector<std::pair<double, std::string>> marks;
    for (const FoundSetting& bot : bots) {
        const double elo = bot.elo.value;
        const char* arrow = elo > axis.high + axis.tick / 4  ? " ↑"
                            : elo < axis.low - axis.tick / 4 ? " ↓"
                                                             : "";
        marks.emplace_back(axis.depth(elo), printable(bot.name, 16) + arrow);
    }
    return marks;
}

Estimate elo_at(const std::vector<FoundSetting>& curve, double value) {
    const auto above = std::find_if(curve.begin() + 1, curve.end() - 1,
                                    [&](const FoundSetting& point) { return point.value.value >= value; });
    const FoundSetting& below = *std::prev(above);
    const double part = above->value.value > below.value.value
                            ? (value - below.value.value) / (above->value.value - below.value.value)
                            : 0;
    return {std::lerp(below.elo.value, above->elo.value, part),
            {std::lerp(below.elo.interval.low, above->elo.interval.low, part),
             std::lerp(below.elo.interval.high, above->elo.interval.high, part)}};
}

std::string svg_of_width(const Parameter& knob, const CalibrationResult& result, double width,
                         std::string_view css_class) {
    constexpr double left = 56;
    const double right = 0.8 * width;
    constexpr double top = 14;
    constexpr double bottom = 330;
    constexpr double line_height = 16;
    const EloAxis axis(result);
    const auto x_of = [&](double value) { return std::lerp(left, right, knob.share_of(value)); };
    const auto y_of = [&](double elo) { return std::lerp(top, bottom, axis.depth(elo)); };
    std::string svg;
    const auto label = [&](double x, double y, const char* anchor, const std::string& text,
                           const char* colour = "muted") {
        svg += fmt::format(R"svg(<text x="{:.1f}" y="{:.1f}" text-anchor="{}" fill="var(--{})">{}</text>)svg",
                           x, y + 4, anchor, colour, report::html_text(text));
    };
    const auto rule = [&](double y, const char* colour, const char* dashes) {
        svg += fmt::format(R"svg(<path d="M{} {:.1f}H{}" stroke="var(--{})" stroke-dasharray="{}"/>)svg",
                           left, y, right, colour, dashes);
    };
    for (int tick = 0; tick <= axis.ticks(); ++tick) {
        const double elo = axis.low + tick * axis.tick;
        rule(y_of(elo), "rule", "none");
        label(left - 8, y_of(elo), "end", report::whole_figure(elo));
    }
    for (int quarter = 0; quarter <= 4; ++quarter) {
        const double value = knob.value_at(quarter / 4.0);
        label(x_of(value), bottom + line_height, "middle", knob.text_of(value));
    }
    label((left + right) / 2, bottom + 2.2 * line_height, "middle", knob.name, "ink");
    const auto marks = bot_marks(result, axis);
    double free_from = 0;
    for (auto below = static_cast<double>(marks.size()); const auto& [depth, name] : marks) {
        const double y = std::lerp(top, bottom, depth);
        if (depth > 0 && depth < 1) {
            rule(y, "muted", "4 4");
        }
        const double place = std::max(free_from, std::min(y, bottom - line_height * --below));
        label(right + 14, place, "start", name, "ink");
        free_from = place + line_height;
    }
    std::string band;
    std::string line;
    for (const FoundSetting& point : result.curve) {
        const auto at = [&](double elo) {
            return fmt::format("{:.1f},{:.1f} ", x_of(point.value.value), y_of(elo));
        };
        band = at(point.elo.interval.low).append(band).append(at(point.elo.interval.high));
        line += at(point.elo.value);
    }
    svg +=
        fmt::format(R"svg(<polygon points="{}" fill="var(--accent)" opacity="0.2"/>)svg"
                    R"svg(<polyline points="{}" fill="none" stroke="var(--accent)" stroke-width="2.5"/>)svg",
                    band, line);
    for (int number = 1; const FoundSetting& level : result.levels) {
        const double x = x_of(level.value.value);
        const double y = y_of(level.elo.value);
        svg += fmt::format(R"svg(<circle cx="{:.1f}" cy="{:.1f}" r="10" fill="var(--accent)"/>)svg", x, y);
        label(x, y, "middle", std::to_string(number++), "surface");
    }
    return fmt::format(
        R"(<svg class="curve {}" viewBox="0 0 {} 376" role="img" aria-label="Strength along the knob" font-size="13">{}</svg>)",
        css_class, width, svg);
}

}  // namespace

std::string curve_text(const Parameter& knob, const CalibrationResult& result, Style style) {
    constexpr int width = 53;
    const EloAxis axis(result);
    const int rows_a_tick = std::max(2, 16 / axis.ticks());
    const int last_row = rows_a_tick * axis.ticks();
    const auto row_of = [&](double elo) { return std::lround(axis.depth(elo) * last_row); };
    std::vector<std::vector<std::string>> rows(last_row + 1, std::vector<std::string>(width, " "));
    for (int column = 0; column < width; ++column) {
        const Estimate elo = elo_at(result.curve, std::lerp(knob.low, knob.high, column / (width - 1.0)));
        for (auto row = row_of(elo.interval.high); row <= row_of(elo.interval.low); ++row) {
            rows[row][column] =
                row == row_of(elo.value) ? style.paint(Tint::blue, "•") : style.paint(Tint::dim, "░");
        }
    }
    for (int number = 1; const FoundSetting& level : result.levels) {
        rows[row_of(level.elo.value)][std::lround(knob.share_of(level.value.value) * (width - 1))] =
            style.paint(Tint::bold, number < 10 ? std::to_string(number) : "#");
        ++number;
    }
    std::vector<std::vector<std::string>> names(rows.size());
    for (const auto& [depth, name] : bot_marks(result, axis)) {
        names[std::lround(depth * last_row)].push_back(name);
    }
    std::string text;
    for (int row = 0; row <= last_row; ++row) {
        const bool has_tick = row % rows_a_tick == 0;
        const std::string line = fmt::format(
            "{:>6} {}{}{}{}", has_tick ? report::whole_figure(axis.high - axis.tick * row / rows_a_tick) : "",
            has_tick ? "┤" : "│", fmt::join(rows[row], ""), names[row].empty() ? "" : " ← ",
            fmt::join(names[row], ", "));
        text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
    }
    const std::string low = knob.text_of(knob.low);
    const std::string high = knob.text_of(knob.high);
    return text + fmt::format("       └{:─<{}}\n        {}{:^{}}{}\n", "", width, low, knob.name,
                              std::max(1, width - static_cast<int>(low.size() + high.size())), high);
}

std::string curve_svg(const Parameter& knob, const CalibrationResult& result) {
    // The page has no script that could draw it to its width.
    return svg_of_width(knob, result, 650, "for-desktop") + svg_of_width(knob, result, 380, "for-phone");
}

}  // namespace seabattle::tools
