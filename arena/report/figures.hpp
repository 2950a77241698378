// Numbers as people read them. A figure of nothing is a dash.
#pragma once

#include <optional>
#include <string>

#include "arena/games/metric.hpp"
#include "arena/stats/rating.hpp"

namespace seabattle::report {

/// A value, and what qualifies it, such as `± 0.3` or `(88.0 to 100.0)`.
struct Figure {
    std::string text;
    std::string margin;

    std::string whole() const { return margin.empty() ? text : text + " " + margin; }
};

/// To four decimals, which is all that a curve or a map is good for.
double rounded(double value);

/// `1,234`, `-56`.
std::string whole_figure(double value);

/// `+12`, `-56`, `0`.
std::string signed_figure(double value);

std::string percent(std::optional<double> share);

/// A difference between two shares, as `+2.5%`.
std::string signed_percent(std::optional<double> difference);

/// A probability, never rounded to certainty: `>99.9%`.
std::string chance_figure(double chance);

std::string milliseconds(std::optional<double> ms);

/// `31 ± 12`, or `310 (120 to 780)` where the interval is too lopsided for that.
std::string elo_with_error(double elo, const stats::Interval& interval);

/// `51.0% ± 2.5%`, or `98.0% (91.2% to 99.6%)` where the interval is too lopsided for that.
Figure share_with_error(double share, const stats::Interval& interval);

/// `54.1 ± 0.3`, or `95.4 (88.0 to 100.0)`.
Figure shots_with_error(double shots, const stats::Interval& interval);

/// Whether the metric comes down to one number.
bool is_figure(const games::Metric& metric);

/// `54.1 ± 0.3`, or `37.0%` for a share.
Figure metric_figure(const games::Metric& metric, const stats::Mean& mean,
                     double confidence = stats::usual_confidence);

}  // namespace seabattle::report
