// Takes out of each result what terms with a mean of 0 can foretell of it. No game's coefficients depend on
// its own luck, so the mean stays as it was.
#pragma once

#include <span>
#include <vector>

namespace seabattle::stats {

class ControlVariates {
public:
    /// A game may depend on the earlier ones of its match, and on no others.
    explicit ControlVariates(int match_length) : match_length_(match_length) {}

    /// Games come in order, each with as many terms.
    void add(double result, std::span<const float> terms);

    /// For each game so far.
    std::vector<double> adjusted() const;

private:
    int match_length_;
    std::vector<double> results_;       ///< Of the first games, which adjust each other.
    std::vector<float> terms_;          ///< Theirs, game after game.
    std::vector<double> coefficients_;  ///< Fitted on all of those, for the rest.
    std::vector<double> later_;
};

/// The same where results are needed as they come: each is adjusted by a fit to earlier ones alone.
class RunningControls {
public:
    /// `products` is what an earlier one gave, or empty.
    explicit RunningControls(std::vector<double> products) : products_(std::move(products)) { fit(); }

    void add(double result, std::span<const float> terms);

    /// Takes in what has been added.
    void fit();

    double adjusted(double result, std::span<const float> terms) const;

    const std::vector<double>& products() const { return products_; }

private:
    std::vector<double> products_;
    std::vector<double> coefficients_;
};

}  // namespace seabattle::stats
