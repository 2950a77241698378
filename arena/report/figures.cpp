#include "arena/report/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "protocol/text.hpp"

namespace seabattle::report {
namespace {

bool is_lopsided(double value, const stats::Interval& interval) {
    return std::abs(interval.low + interval.half_width() - value) > 0.15 * interval.half_width();
}

}  // namespace

double rounded(double value) {
    return std::round(value * 1e4) / 1e4 + 0.0;  // Adding 0 turns -0 into 0.
}

std::string whole_figure(double value) {
    const std::int64_t whole = std::llround(value);
    return (whole < 0 ? "-" : "") + with_commas(std::abs(whole));
}

std::string signed_figure(double value) {
    return (value >= 0.5 ? "+" : "") + whole_figure(value);
}

std::string percent(std::optional<double> share) {
    return share ? fmt::format("{:.1f}%", 100 * *share) : "-";
}

std::string signed_percent(std::optional<double> difference) {
    if (!difference) {
        return "-";
    }
    return std::abs(*difference) < 0.0005 ? "0.0%" : fmt::format("{:+.1f}%", 100 * *difference);
}

std::string chance_figure(double chance) {
    return chance > 0.999 ? ">99.9%" : percent(chance);
}

std::string milliseconds(std::optional<double> ms) {
    if (!ms) {
        return "-";
    }
    if (*ms >= 100) {
        return whole_figure(*ms);
    }
    return fmt::format("{:.{}f}", *ms, *ms < 1 ? 3 : *ms < 10 ? 2 : 1);
}

std::string elo_with_error(double elo, const stats::Interval& interval) {
    const double reach = interval.half_width();
    // With ± a lead that is sure must not seem to reach 0, nor one that is not seem to stay clear of it.
    if (is_lopsided(elo, interval) || (interval.low > 0 || interval.high < 0) != (std::abs(elo) > reach)) {
        return fmt::format("{} ({} to {})", whole_figure(elo), whole_figure(interval.low),
                           whole_figure(interval.high));
    }
    if (reach < 2.5) {
        return fmt::format("{:.1f} ± {:.1f}", std::abs(elo) < 0.05 ? 0 : elo, reach);
    }
    return fmt::format("{} ± {}", whole_figure(elo), whole_figure(reach));
}

Figure share_with_error(double share, const stats::Interval& interval) {
    const double reach = interval.half_width();
    return {percent(share), is_lopsided(share, interval) || reach >= std::min(share, 1 - share)
                                ? fmt::format("({} to {})", percent(interval.low), percent(interval.high))
                                : "± " + percent(reach)};
}

Figure shots_with_error(double shots, const stats::Interval& interval) {
    return {fmt::format("{:.1f}", shots), is_lopsided(shots, interval)
                                              ? fmt::format("({:.1f} to {:.1f})", interval.low, interval.high)
                                              : fmt::format("± {:.1f}", interval.half_width())};
}

bool is_figure(const games::Metric& metric) {
    return metric.kind != games::MetricKind::curve && metric.kind != games::MetricKind::map;
}

Figure metric_figure(const games::Metric& metric, const stats::Mean& mean, double confidence) {
    if (metric.kind == games::MetricKind::share || !mean.value()) {
        return {percent(mean.value())};
    }
    const std::optional<stats::Interval> interval = mean.interval(confidence);
    if (!interval) {
        return {fmt::format("{:.1f}", *mean.value())};
    }
    const double reach = interval->half_width();
    if (reach >= 100) {
        return {whole_figure(*mean.value()), "± " + whole_figure(reach)};
    }
    const int decimals = reach < 0.095 ? 2 : 1;
    return {fmt::format("{:.{}f}", *mean.value(), decimals), fmt::format("± {:.{}f}", reach, decimals)};
}

}  // namespace seabattle::report
