#include "arena/stats/control_variates.hpp"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>
#include <numeric>

namespace seabattle::stats {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// More would add little to the fit.
constexpr std::size_t most_games_fitted = 4'000;
constexpr Index fewest_games_fitted = 10;
constexpr Index usual_blocks = 20;

/// A column for each game: its terms, its result, and 1.
MatrixXd columns_of(const std::vector<double>& results, const std::vector<float>& terms) {
    const Index games = std::ssize(results);
    const Index count = std::ssize(terms) / games;
    MatrixXd columns = MatrixXd::Ones(count + 2, games);
    columns.topRows(count) = Eigen::MatrixXf::Map(terms.data(), count, games).cast<double>();
    columns.row(count) = Eigen::RowVectorXd::Map(results.data(), games);
    return columns;
}

/// Ridge regression, from the sums of products of such columns. The penalty is the one that makes the results
/// likeliest, so terms that foretell nothing get next to no weight.
VectorXd fit_coefficients(const MatrixXd& products) {
    const Index count = products.rows() - 2;
    const double games = products(count + 1, count + 1);
    if (games < fewest_games_fitted) {
        return VectorXd::Zero(count);
    }
    const MatrixXd centred = products - products.col(count + 1) * products.row(count + 1) / games;
    const double total = centred(count, count);
    const VectorXd scale = centred.diagonal().head(count).unaryExpr(
        [&](double squares) { return squares > 1e-9 ? std::sqrt(games / squares) : 0.0; });
    const Eigen::SelfAdjointEigenSolver<MatrixXd> axes(
        MatrixXd(scale.asDiagonal() * centred.topLeftCorner(count, count) * scale.asDiagonal()));
    const Eigen::ArrayXd sizes = axes.eigenvalues().array().max(0);
    const Eigen::ArrayXd pulls =
        axes.eigenvectors().transpose() * scale.cwiseProduct(centred.col(count).head(count));

    // To begin with, that of no adjustment. The terms must beat it by more than chance would.
    double least_cost = -6;
    Eigen::ArrayXd best = Eigen::ArrayXd::Zero(count);
    for (int step = -2; step < 12 && total > 1e-6; ++step) {
        const double penalty = std::pow(10, step / 2.0);
        const double unexplained = std::max(1 - (pulls.square() / (sizes + penalty)).sum() / total, 1e-12);
        if (const double cost = (games - 1) * std::log(unexplained) + (sizes / penalty).log1p().sum();
            cost < least_cost) {
            least_cost = cost;
            best = pulls / (sizes + penalty);
        }
    }
    return scale.cwiseProduct(axes.eigenvectors() * best.matrix());
}

/// Where each block of games starts, and where the last ends.
std::vector<Index> block_starts(Index games, Index match_length) {
    Index size = (games + usual_blocks - 1) / usual_blocks;
    size = match_length <= 2 * size ? (size + match_length - 1) / match_length * match_length : size;
    std::vector<Index> starts{0};
    while (starts.back() < games) {
        const Index start = starts.back();
        // A lone match has only its own past to learn from, so it is fitted soon and often.
        const Index step =
            match_length < games ? size : std::min(std::max(start / 2, fewest_games_fitted), size);
        starts.push_back(std::min(
            {start + step, games, match_length <= size ? games : (start / match_length + 1) * match_length}));
    }
    return starts;
}

}  // namespace

void ControlVariates::add(double result, std::span<const float> terms) {
    if (results_.size() < most_games_fitted) {
        results_.push_back(result);
        terms_.insert(terms_.end(), terms.begin(), terms.end());
        return;
    }
    if (coefficients_.empty()) {
        const MatrixXd columns = columns_of(results_, terms_);
        const VectorXd fitted = fit_coefficients(columns * columns.transpose());
        coefficients_.assign(fitted.begin(), fitted.end());
    }
    later_.push_back(result - std::inner_product(terms.begin(), terms.end(), coefficients_.begin(), 0.0));
}

std::vector<double> ControlVariates::adjusted() const {
    if (results_.empty()) {
        return {};
    }
    const MatrixXd columns = columns_of(results_, terms_);
    const std::vector<Index> starts = block_starts(columns.cols(), match_length_);
    std::vector<MatrixXd> products;
    for (std::size_t block = 0; block + 1 < starts.size(); ++block) {
        const auto games = columns.middleCols(starts[block], starts[block + 1] - starts[block]);
        products.emplace_back(games * games.transpose());
    }
    std::vector<double> values = results_;
    for (std::size_t block = 0; block < products.size(); ++block) {
        // A bot that learns carries this block's luck into the rest of its match.
        const Index last_match = (starts[block + 1] - 1) / match_length_;
        MatrixXd unswayed = MatrixXd::Zero(columns.rows(), columns.rows());
        for (std::size_t other = 0; other < products.size(); ++other) {
            if (other < block || starts[other] / match_length_ > last_match) {
                unswayed += products[other];
            }
        }
        const VectorXd coefficients = fit_coefficients(unswayed);
        for (Index game = starts[block]; game < starts[block + 1]; ++game) {
            values[game] -= columns.col(game).head(coefficients.size()).dot(coefficients);
        }
    }
    values.insert(values.end(), later_.begin(), later_.end());
    return values;
}

void RunningControls::add(double result, std::span<const float> terms) {
    const VectorXd column = columns_of({result}, {terms.begin(), terms.end()});
    products_.resize(column.size() * column.size());
    MatrixXd::Map(products_.data(), column.size(), column.size()).noalias() += column * column.transpose();
}

void RunningControls::fit() {
    if (const Index side = std::lround(std::sqrt(products_.size())); side > 0) {
        const VectorXd fitted = fit_coefficients(MatrixXd::Map(products_.data(), side, side));
        coefficients_.assign(fitted.begin(), fitted.end());
    }
}

double RunningControls::adjusted(double result, std::span<const float> terms) const {
    return coefficients_.size() != terms.size()
               ? result
               : result - std::inner_product(terms.begin(), terms.end(), coefficients_.begin(), 0.0);
}

}  // namespace seabattle::stats
