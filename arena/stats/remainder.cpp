#include "arena/stats/remainder.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>

namespace seabattle::stats {
namespace {

using games::Waypoint;

constexpr int yardstick_count = Waypoint::yardsticks;

// Ridge penalties, which draw the weights toward one yardstick alone.
constexpr double slight_pull = 3;
constexpr double pull_on_the_aimless = 300;
constexpr double pull_of_a_guess = 30;  ///< For each game.

/// An aimless shooter hits less than this many times as often as blind fire.
constexpr double aimless_accuracy = 1.25;

/// Chi-square with one degree of freedom for each yardstick passes this once in a thousand times.
constexpr double most_misfit = 20.5;

template <typename Values>
void add_times(Yardsticks& sum, const Values& values, double factor) {
    for (int index = 0; index < yardstick_count; ++index) {
        sum[index] += factor * values[index];
    }
}

}  // namespace

void ChaseTotals::add(const games::Chase& chase) {
    ++games;
    misses += chase.waypoints.back().misses;
    add_times(start, chase.waypoints.front().left, 1);
    add_times(end, chase.waypoints.back().left, 1);
}

void ChaseTotals::add(const ChaseTotals& other, double sign) {
    games += sign * other.games;
    misses += sign * other.misses;
    add_times(start, other.start, sign);
    add_times(end, other.end, sign);
}

void RemainderFit::add(const games::Chase& chase) {
    const Waypoint& end = chase.waypoints.back();
    ++games_;
    unfinished_ += chase.hits < chase.hits_needed ? 1 : 0;
    hits_ += chase.hits * chase.most_shots;
    blind_hits_ += (chase.hits + end.misses) * chase.hits_needed;
    Yardsticks passed{};
    Yardsticks errors{};
    for (const Waypoint& point : chase.waypoints.first(chase.waypoints.size() - 1)) {
        Yardsticks left{};
        add_times(left, point.left, 1);
        for (int row = 0; row < yardstick_count; ++row) {
            add_times(own_[row], left, left[row]);
        }
        add_times(passed, left, 1);
        add_times(misses_, left, end.misses - point.misses);
        add_times(errors, left,
                  (end.misses - point.misses) * Waypoint::unit - left[Waypoint::random] +
                      end.left[Waypoint::random]);
    }
    for (int row = 0; row < yardstick_count; ++row) {
        add_times(ends_[row], end.left, passed[row]);
        add_times(errors_[row], errors, errors[row]);
    }
}

void RemainderFit::add(const RemainderFit& other, double sign) {
    for (int row = 0; row < yardstick_count; ++row) {
        add_times(own_[row], other.own_[row], sign);
        add_times(ends_[row], other.ends_[row], sign);
        add_times(errors_[row], other.errors_[row], sign);
    }
    add_times(misses_, other.misses_, sign);
    games_ += sign * other.games_;
    unfinished_ += sign * other.unfinished_;
    hits_ += sign * other.hits_;
    blind_hits_ += sign * other.blind_hits_;
}

// The misses from a waypoint on are the fall in the weighted yardsticks, and noise. The fall shares that
// noise, and the waypoint does not, so it is the instrument of a two-stage least squares.
Foresight RemainderFit::foresight() const {
    using Matrix = Eigen::Matrix<double, yardstick_count, yardstick_count>;
    using Vector = Eigen::Matrix<double, yardstick_count, 1>;
    const auto matrix = [](const auto& rows) -> Matrix {
        return Matrix::NullaryExpr([&](Eigen::Index row, Eigen::Index column) { return rows[row][column]; });
    };
    const Matrix falls = matrix(own_) - matrix(ends_);
    const Matrix foretold = Matrix(matrix(own_) + Matrix::Identity()).llt().solve(falls);
    const Matrix normal = foretold.transpose() * falls / (Waypoint::unit * Waypoint::unit);
    const Vector target = foretold.transpose() * Vector::Map(misses_.data()) / Waypoint::unit;
    // Only finished games fix how much is left; the others show how fast it falls.
    Foresight foresight{.doubt = 0.04};
    Eigen::Index likeness = Waypoint::hunter;
    double pull = pull_on_the_aimless;
    if (hits_ < aimless_accuracy * blind_hits_) {
        // Where ships clear water, a fit can hardly tell blind from random fire, though they end far apart.
        const bool clears_water = own_[Waypoint::blind] != own_[Waypoint::random];
        const Vector error = Vector::Map(misses_.data()) * Waypoint::unit - falls.col(Waypoint::random);
        const Matrix spread = matrix(errors_) + (1 + 1e-9 * matrix(errors_).trace()) * Matrix::Identity();
        if (clears_water && error.dot(spread.llt().solve(error)) < most_misfit) {
            foresight.weights[Waypoint::random] = 1;
            return foresight;
        }
        (normal.diagonal() - 2 * target).head<Waypoint::hunter>().minCoeff(&likeness);
    } else {
        const double guesswork = std::pow(unfinished_ / std::max(games_, 1.0), 12);
        pull = slight_pull + pull_of_a_guess * games_ * guesswork;
        foresight.doubt = 0.1 + 0.2 * guesswork;
    }
    Vector::Map(foresight.weights.data()) =
        Matrix(normal + pull * Matrix::Identity()).llt().solve(target + pull * Vector::Unit(likeness));
    return foresight;
}

}  // namespace seabattle::stats
