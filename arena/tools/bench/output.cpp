#include "arena/tools/bench/output.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/tools/bench/figures.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {
namespace {

using BenchRows = std::vector<std::vector<std::string>>;

double median_shots(const BenchResult& entry) {
    std::vector<int> sorted = entry.shots;
    std::ranges::sort(sorted);
    return (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2.0;
}

std::string figure_or_dash(std::optional<double> value, int decimals) {
    return value ? fmt::format("{:.{}f}", *value, decimals) : "-";
}

/// The mean and its standard error, and then both again with the luck taken out.
void add_mean_cells(BenchRows& rows, const BenchFigure& figure) {
    for (const std::optional<BenchMean>& mean : {std::optional(figure.plain), figure.adjusted}) {
        if (mean) {
            rows.back().push_back(
                fmt::format(fmt::runtime(figure.less == nullptr ? "{:.2f}" : "{:+.2f}"), mean->mean));
            rows.back().push_back(figure_or_dash(mean->standard_error, mean->standard_error < 0.095 ? 3 : 2));
        }
    }
}

void add_adjusted(Json& json, const char* field, const BenchFigure& figure) {
    json[field] = figure.adjusted ? Json(figure.adjusted->mean) : Json();
    json["adjusted_stderr"] = figure.adjusted ? or_null(figure.adjusted->standard_error) : Json();
}

Json forfeit_json(const std::optional<BenchForfeit>& forfeit) {
    return !forfeit ? Json()
                    : Json{{"game", forfeit->game},
                           {"reason", reason_name(forfeit->reason)},
                           {"detail", forfeit->detail},
                           {"stderr", forfeit->stderr_tail}};
}

std::string shots_histogram(std::span<const BenchResult> entries, Style style) {
    constexpr int most_rows = 16;
    const int bar_width = entries.size() <= 2 ? 30 : 12;
    int low = entries.front().shots.front();
    int high = low;
    for (const BenchResult& entry : entries) {
        low = std::min(low, std::ranges::min(entry.shots));
        high = std::max(high, std::ranges::max(entry.shots));
    }
    const int step = (high - low) / most_rows + 1;
    std::vector<std::vector<int>> counts(entries.size(), std::vector<int>((high - low) / step + 1));
    BenchRows rows{{"Shots"}};
    std::int64_t tallest = 1;
    for (std::size_t bot = 0; bot < entries.size(); ++bot) {
        rows.front().push_back(printable(entries[bot].name, 24));
        for (const int shots : entries[bot].shots) {
            tallest = std::max<std::int64_t>(tallest, ++counts[bot][(shots - low) / step]);
        }
    }
    for (int from = low; from <= high; from += step) {
        rows.push_back(
            {step == 1 ? std::to_string(from) : fmt::format("{}-{}", from, std::min(from + step - 1, high))});
        for (const std::vector<int>& of_bot : counts) {
            const std::int64_t count = of_bot[(from - low) / step];
            const std::string bar((count * bar_width + tallest / 2) / tallest, '#');
            rows.back().push_back(count == 0 ? "" : bar.empty() ? "." : bar);
        }
    }
    return format_table(rows, "rl", style);
}

}  // namespace

Json bench_json(std::span<const BenchResult> entries, int match_length) {
    const BenchFigures figures = bench_figures(entries, match_length);
    Json json{{"bots", Json::array()}, {"differences", Json::array()}};
    for (const BenchFigure& figure : figures.bots) {
        const BenchResult& entry = *figure.bot;
        const model::Usage& usage = entry.conduct.usage;
        std::vector<int> histogram(std::ranges::max(entry.shots) + 1);
        for (const int shots : entry.shots) {
            ++histogram[shots];
        }
        json["bots"].push_back({{"name", entry.name},
                                {"games", entry.shots.size()},
                                {"mean_shots", figure.plain.mean},
                                {"stderr", or_null(figure.plain.standard_error)},
                                {"median_shots", median_shots(entry)},
                                {"forfeits", entry.conduct.forfeits},
                                {"mean_move_ms", or_null(usage.mean_ms())},
                                {"max_move_ms", or_null(usage.worst_ms())},
                                {"peak_memory_mb", static_cast<double>(usage.peak_kb) / 1024},
                                {"histogram", histogram},
                                {"resignations", entry.conduct.resignations},
                                {"first_forfeit", forfeit_json(entry.conduct.first_forfeit)}});
        add_adjusted(json["bots"].back(), "adjusted_shots", figure);
    }
    for (const BenchFigure& figure : figures.differences) {
        json["differences"].push_back({{"a", figure.bot->name},
                                       {"b", figure.less->name},
                                       {"mean", figure.plain.mean},
                                       {"stderr", or_null(figure.plain.standard_error)}});
        add_adjusted(json["differences"].back(), "adjusted_mean", figure);
    }
    return json;
}

std::string bench_text(std::span<const BenchResult> entries, int match_length, Style style) {
    const BenchFigures figures = bench_figures(entries, match_length);
    BenchRows rows{{"Bot", "Mean shots", "Std. error"}};
    BenchRows differences{{"On the same games", "Difference", "Std. error"}};
    for (BenchRows* table : {&rows, &differences}) {
        if (figures.bots.front().adjusted) {
            table->front().insert(table->front().end(), {"Without luck", "Std. error"});
        }
    }
    rows.front().insert(rows.front().end(), {"Median", "Forfeits", "Mean ms", "Worst ms", "Peak MB"});
    const bool any_resigned =
        std::ranges::any_of(entries, [](const BenchResult& entry) { return entry.conduct.resignations > 0; });
    if (any_resigned) {
        rows.front().emplace_back("Resigned");
    }
    for (const BenchFigure& figure : figures.bots) {
        const Conduct& conduct = figure.bot->conduct;
        rows.push_back({printable(figure.bot->name)});
        add_mean_cells(rows, figure);
        rows.back().insert(
            rows.back().end(),
            {fmt::format("{:g}", median_shots(*figure.bot)), with_commas(conduct.forfeits),
             figure_or_dash(conduct.usage.mean_ms(), 3), figure_or_dash(conduct.usage.worst_ms(), 1),
             std::to_string(conduct.usage.peak_kb / 1024), with_commas(conduct.resignations)});
        rows.back().resize(rows.front().size());
    }
    for (const BenchFigure& figure : figures.differences) {
        differences.push_back(
            {fmt::format("{} - {}", printable(figure.bot->name), printable(figure.less->name))});
        add_mean_cells(differences, figure);
    }
    return fmt::format("{}\n{}{}", format_table(rows, "lr", style),
                       entries.size() > 1 ? format_table(differences, "lr", style) + "\n" : "",
                       shots_histogram(entries, style));
}

std::string first_forfeit_text(const BenchResult& entry, std::string_view unit) {
    const std::optional<BenchForfeit>& forfeit = entry.conduct.first_forfeit;
    if (!forfeit) {
        return "";
    }
    std::string text = fmt::format("{} forfeits {}, first at {} {}, {}: {}\n{}", printable(entry.name),
                                   counted(entry.conduct.forfeits, "game"), unit, forfeit->game,
                                   reason_name(forfeit->reason), printable(forfeit->detail),
                                   quotation("Its stderr ends:", forfeit->stderr_tail));
    text.pop_back();
    return text;
}

}  // namespace seabattle::tools
