#include "arena/report/bench.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/stats/mean.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::report {
namespace {

using model::BenchResult;
using BenchRows = std::vector<std::vector<std::string>>;

/// The fleet is the sampling unit. With `less`, the mean of the differences on the same fleets.
stats::Mean mean_shots(const BenchResult& entry, const BenchResult* less = nullptr) {
    stats::Mean mean;
    for (std::size_t fleet = 0; fleet < entry.shots.size(); ++fleet) {
        mean.add_match(entry.shots[fleet] - (less == nullptr ? 0 : less->shots[fleet]), 1);
    }
    return mean;
}

double median_shots(const BenchResult& entry) {
    std::vector<int> sorted = entry.shots;
    std::ranges::sort(sorted);
    return (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2.0;
}

std::string figure_or_dash(std::optional<double> value, int decimals) {
    return value ? fmt::format("{:.{}f}", *value, decimals) : "-";
}

template <typename Visit>
void for_each_two(std::span<const BenchResult> entries, Visit visit) {
    for (std::size_t a = 0; a < entries.size(); ++a) {
        for (std::size_t b = a + 1; b < entries.size(); ++b) {
            visit(entries[a], entries[b], mean_shots(entries[a], &entries[b]));
        }
    }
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

Json bench_json(std::span<const BenchResult> entries) {
    Json json{{"bots", Json::array()}, {"differences", Json::array()}};
    for (const BenchResult& entry : entries) {
        const stats::Mean mean = mean_shots(entry);
        std::vector<int> histogram(std::ranges::max(entry.shots) + 1);
        for (const int shots : entry.shots) {
            ++histogram[shots];
        }
        json["bots"].push_back({{"name", entry.name},
                                {"games", entry.shots.size()},
                                {"mean_shots", or_null(mean.value())},
                                {"stderr", or_null(mean.standard_error())},
                                {"median_shots", median_shots(entry)},
                                {"forfeits", entry.forfeits},
                                {"mean_move_ms", or_null(entry.usage.mean_ms())},
                                {"max_move_ms", or_null(entry.usage.worst_ms())},
                                {"peak_memory_mb", static_cast<double>(entry.usage.peak_kb) / 1024},
                                {"histogram", histogram}});
    }
    for_each_two(entries, [&](const BenchResult& a, const BenchResult& b, const stats::Mean& difference) {
        json["differences"].push_back({{"a", a.name},
                                       {"b", b.name},
                                       {"mean", or_null(difference.value())},
                                       {"stderr", or_null(difference.standard_error())}});
    });
    return json;
}

std::string bench_text(std::span<const BenchResult> entries, Style style) {
    BenchRows rows{
        {"Bot", "Mean shots", "Std. error", "Median", "Forfeits", "Mean ms", "Worst ms", "Peak MB"}};
    for (const BenchResult& entry : entries) {
        const stats::Mean mean = mean_shots(entry);
        rows.push_back({printable(entry.name), figure_or_dash(mean.value(), 2),
                        figure_or_dash(mean.standard_error(), 2), fmt::format("{:g}", median_shots(entry)),
                        with_commas(entry.forfeits), figure_or_dash(entry.usage.mean_ms(), 3),
                        figure_or_dash(entry.usage.worst_ms(), 1),
                        std::to_string(entry.usage.peak_kb / 1024)});
    }
    BenchRows differences{{"On the same fleets", "Difference", "Std. error"}};
    for_each_two(entries, [&](const BenchResult& a, const BenchResult& b, const stats::Mean& difference) {
        differences.push_back({fmt::format("{} - {}", printable(a.name), printable(b.name)),
                               fmt::format("{:+.2f}", *difference.value()),
                               figure_or_dash(difference.standard_error(), 2)});
    });
    return fmt::format("{}\n{}{}", format_table(rows, "lr", style),
                       entries.size() > 1 ? format_table(differences, "lr", style) + "\n" : "",
                       shots_histogram(entries, style));
}

}  // namespace seabattle::report
