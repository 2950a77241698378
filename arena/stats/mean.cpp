#include "arena/stats/mean.hpp"

#include <algorithm>
#include <cmath>

#include "arena/stats/student.hpp"

namespace seabattle::stats {

void Mean::add_match(double part, double whole) {
    if (whole == 0) {
        return;
    }
    ++matches_;
    part_ += part;
    whole_ += whole;
    part_squares_ += part * part;
    whole_squares_ += whole * whole;
    products_ += part * whole;
}

std::optional<double> Mean::value() const {
    return matches_ > 0 ? std::optional(part_ / whole_) : std::nullopt;
}

Mean Mean::rest() const {
    Mean rest = *this;
    rest.part_ = whole_ - part_;
    rest.part_squares_ = whole_squares_ - 2 * products_ + part_squares_;
    rest.products_ = whole_squares_ - products_;
    return rest;
}

double Mean::squared_residuals() const {
    const double mean = value().value_or(0);
    return std::max(0.0, part_squares_ - 2 * mean * products_ + mean * mean * whole_squares_);
}

std::optional<double> Mean::standard_error() const {
    if (matches_ < 2) {
        return std::nullopt;
    }
    return std::sqrt(squared_residuals() * matches_ / (matches_ - 1)) / whole_;
}

std::optional<Interval> Mean::interval(double confidence) const {
    const std::optional<double> error = standard_error();
    if (!error) {
        return std::nullopt;
    }
    const double reach = *error * critical_value(matches_ - 1, confidence);
    return Interval{*value() - reach, *value() + reach};
}

Interval Mean::share_interval(double least_spread, double confidence) const {
    if (matches_ == 0) {
        return {0, 1};
    }
    const double share = *value();
    const double normal = std::pow(critical_value(infinite_freedom, confidence), 2);
    double reach = normal * match_size();
    if (matches_ > 1 && share > 0 && share < 1) {
        const double spread =
            std::pow(*standard_error(), 2) * whole_ / (share * (1 - share)) + 1.0 / (matches_ - 1);
        reach = std::min(reach, std::max(spread * std::pow(critical_value(matches_ - 1, confidence), 2),
                                         least_spread * normal));
    }
    const double pull = reach / whole_;
    const double half = std::sqrt(pull * share * (1 - share) + pull * pull / 4);
    return {std::clamp((share + pull / 2 - half) / (1 + pull), 0.0, share),
            std::clamp((share + pull / 2 + half) / (1 + pull), share, 1.0)};
}

void Curve::add_game(std::span<const int> values) {
    if (values.empty()) {
        return;
    }
    if (values.size() > steps_.size()) {
        steps_.resize(values.size(), last_values_);
        match_sums_.resize(values.size(), match_last_values_);
    }
    for (std::size_t step = 0; step < match_sums_.size(); ++step) {
        match_sums_[step] += values[std::min(step, values.size() - 1)];
    }
    match_last_values_ += values.back();
    ++match_games_;
}

void Curve::end_match() {
    for (std::size_t step = 0; step < steps_.size(); ++step) {
        steps_[step].add_match(match_sums_[step], match_games_);
        match_sums_[step] = 0;
    }
    last_values_.add_match(match_last_values_, match_games_);
    match_last_values_ = 0;
    match_games_ = 0;
}

}  // namespace seabattle::stats
