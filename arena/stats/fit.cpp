#include "arena/stats/fit.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>

namespace seabattle::stats {

using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;

/// A pairing's points, the prior's among them.
struct Term {
    int a = 0;
    int b = 0;
    double a_points = 0;
    double b_points = 0;
};

/// The negative log-likelihood at some strengths, with its derivatives.
struct Point {
    Vector strengths;
    double loss = 0;
    Vector gradient;
    Matrix hessian;
};

namespace {

/// A normal prior too wide to move a rating, which keeps bots that never met on one scale.
constexpr double ridge = 1e-4;

/// Far from the optimum the likelihood is almost flat, and a whole Newton step would leap past it.
constexpr double longest_step = 2;
constexpr int most_steps = 200;

/// Gives each bot half a drawn game, shared among its opponents: one whole draw if there are two bots.
std::vector<Term> terms_with_prior(int bots, std::span<const Pairing> pairings) {
    std::vector<int> opponents(bots);
    for (const Pairing& pairing : pairings) {
        ++opponents[pairing.a];
        ++opponents[pairing.b];
    }
    std::vector<Term> terms;
    for (const Pairing& pairing : pairings) {
        const double draws = pairing.draws + 0.5 / opponents[pairing.a] + 0.5 / opponents[pairing.b];
        terms.push_back({pairing.a, pairing.b, pairing.a_wins + draws / 2, pairing.b_wins + draws / 2});
    }
    return terms;
}

Point evaluate(const std::vector<Term>& terms, const Vector& strengths) {
    const Eigen::Index bots = strengths.size();
    Point point{strengths, ridge * strengths.squaredNorm() / 2, ridge * strengths, Matrix::Zero(bots, bots)};
    point.hessian.diagonal().setConstant(ridge);
    for (const Term& term : terms) {
        const double lead = strengths[term.a] - strengths[term.b];
        const double odds = std::exp(-std::abs(lead));  // Of the weaker bot, so that nothing overflows.
        const double games = term.a_points + term.b_points;
        const double surplus = games * (lead >= 0 ? 1 : odds) / (1 + odds) - term.a_points;
        const double information = games * odds / ((1 + odds) * (1 + odds));
        point.loss += games * std::log1p(odds) + std::abs(lead) * (lead >= 0 ? term.b_points : term.a_points);
        point.gradient[term.a] += surplus;
        point.gradient[term.b] -= surplus;
        point.hessian(term.a, term.a) += information;
        point.hessian(term.b, term.b) += information;
        point.hessian(term.a, term.b) -= information;
        point.hessian(term.b, term.a) -= information;
    }
    return point;
}

struct Minimum {
    Vector strengths;
    double loss = 0;
    double slope = 0;  ///< Of `loss`, as the held contrast grows.
    Vector tangent;    ///< How `strengths` follow it.
};

/// Newton's method, until the loss is within `tolerance`. Keeps the contrast `held`, if given, where it is.
Minimum minimize(const std::vector<Term>& terms, const Vector& start, const Vector* held, double tolerance) {
    Point point = evaluate(terms, start);
    Minimum minimum;
    for (int steps = 0; steps < most_steps; ++steps) {
        const Eigen::LLT<Matrix> factors(point.hessian);
        Vector step = factors.solve(point.gradient);
        if (held != nullptr) {
            const Vector influence = factors.solve(*held);
            const double variance = held->dot(influence);
            minimum.slope = held->dot(step) / variance;
            minimum.tangent = influence / variance;
            step -= minimum.slope * influence;
        }
        const double gain = point.gradient.dot(step) / 2;
        step *= longest_step / std::max(longest_step, step.cwiseAbs().maxCoeff());
        minimum.strengths = point.strengths - step;
        minimum.loss = point.loss - gain;
        if (gain < tolerance + point.loss * 1e-13) {
            break;
        }
        Point next = evaluate(terms, minimum.strengths);
        for (int halvings = 0; next.loss > point.loss && halvings < 20; ++halvings) {
            step /= 2;
            next = evaluate(terms, point.strengths - step);
        }
        point = std::move(next);
    }
    return minimum;
}

Vector as_vector(const Contrast& contrast) {
    return Eigen::Map<const Vector>(contrast.data(), static_cast<Eigen::Index>(contrast.size()));
}

}  // namespace

struct Fit::Model {
    std::vector<Term> terms;
    Point best;
    Matrix covariance;

    Vector influence(const Vector& contrast) const { return covariance * contrast; }
    double information(const Term& term) const { return -best.hessian(term.a, term.b); }
};

Fit::Fit(int bots, std::span<const Pairing> pairings) : model_(std::make_unique<Model>()) {
    model_->terms = terms_with_prior(bots, pairings);
    model_->best =
        evaluate(model_->terms, minimize(model_->terms, Vector::Zero(bots), nullptr, 1e-10).strengths);
    const Eigen::LLT<Matrix> factors(model_->best.hessian);
    model_->covariance.resize(bots, bots);
    // Column by column: Eigen's solver for whole matrices doubles the time that this file takes to compile.
    for (int bot = 0; bot < bots; ++bot) {
        Vector unit = Vector::Zero(bots);
        unit[bot] = 1;
        const Vector column = factors.solve(unit);
        model_->covariance.col(bot) = column;
    }
}

Fit::~Fit() = default;

double Fit::strength(int bot) const {
    return model_->best.strengths[bot];
}

double Fit::value(const Contrast& contrast) const {
    return as_vector(contrast).dot(model_->best.strengths);
}

std::vector<double> Fit::variance_by_pairing(const Contrast& contrast) const {
    const Vector influence = model_->influence(as_vector(contrast));
    std::vector<double> variances;
    variances.reserve(model_->terms.size());
    for (const Term& term : model_->terms) {
        const double pull = influence[term.a] - influence[term.b];
        variances.push_back(model_->information(term) * pull * pull);
    }
    return variances;
}

double Fit::leverage(std::size_t pairing) const {
    const Term& term = model_->terms[pairing];
    const Matrix& covariance = model_->covariance;
    const double variance =
        covariance(term.a, term.a) + covariance(term.b, term.b) - 2 * covariance(term.a, term.b);
    return std::clamp(model_->information(term) * variance, 0.0, 1.0);
}

double Fit::deviance_at_zero(const Contrast& contrast) const {
    const Vector held = as_vector(contrast);
    const Vector influence = model_->influence(held);
    const Vector start = model_->best.strengths - value(contrast) / held.dot(influence) * influence;
    return std::max(0.0, 2 * (minimize(model_->terms, start, &held, 1e-3).loss - model_->best.loss));
}

double Fit::reach(const Contrast& contrast, int sign, double deviance, double most) const {
    const Vector held = static_cast<double>(sign) * as_vector(contrast);
    const Vector influence = model_->influence(held);
    const double variance = held.dot(influence);
    Minimum at{model_->best.strengths, model_->best.loss, 0, influence / variance};
    double distance = 0;
    double next = std::min(std::sqrt(deviance * variance), most);
    // The profile is convex, so Newton's method converges from anywhere; a step of 5% leaves an error of
    // 0.1%.
    for (int steps = 0; steps < most_steps && std::abs(next - distance) > 0.05 * next; ++steps) {
        at = minimize(model_->terms, at.strengths + (next - distance) * at.tangent, &held, deviance * 1e-3);
        distance = next;
        const double spare = deviance / 2 - (at.loss - model_->best.loss);
        next = at.slope > 0 ? std::clamp(distance + spare / at.slope, distance / 10, most) : most;
    }
    return next;
}

}  // namespace seabattle::stats
