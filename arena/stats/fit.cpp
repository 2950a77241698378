#include "arena/stats/fit.hpp"

#include <Eigen/IterativeLinearSolvers>
#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

namespace seabattle::stats {

using Matrix = Eigen::SparseMatrix<double>;
using Vector = Eigen::VectorXd;

/// A pairing's points, the prior's among them.
struct Term {
    int a = 0;
    int b = 0;
    double a_points = 0;
    double b_points = 0;
    Eigen::Index entry = 0;  ///< Its place among the values of the Hessian.
};

struct Likelihood {
    std::vector<Term> terms;
    Matrix pattern;  ///< The Hessian's lower half, all 0. Each column starts with its diagonal entry.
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
std::vector<Term> terms_with_prior(int bots, std::span<const HeadToHead> pairings) {
    std::vector<int> opponents(bots);
    for (const HeadToHead& pairing : pairings) {
        ++opponents[pairing.a];
        ++opponents[pairing.b];
    }
    std::vector<Term> terms;
    terms.reserve(pairings.size());
    for (const HeadToHead& pairing : pairings) {
        assert(pairing.a != pairing.b && pairing.games() > 0);
        const double draws = pairing.draws + 0.5 / opponents[pairing.a] + 0.5 / opponents[pairing.b];
        terms.push_back({pairing.a, pairing.b, pairing.a_wins + draws / 2, pairing.b_wins + draws / 2});
    }
    return terms;
}

Likelihood likelihood_of(int bots, std::span<const HeadToHead> pairings) {
    Likelihood likelihood{terms_with_prior(bots, pairings), Matrix(bots, bots)};
    std::vector<Eigen::Triplet<double>> entries;
    entries.reserve(bots + pairings.size());
    for (int bot = 0; bot < bots; ++bot) {
        entries.emplace_back(bot, bot, 0);
    }
    for (const Term& term : likelihood.terms) {
        entries.emplace_back(std::max(term.a, term.b), std::min(term.a, term.b), 0);
    }
    Matrix& pattern = likelihood.pattern;
    pattern.setFromTriplets(entries.begin(), entries.end());
    for (Term& term : likelihood.terms) {
        term.entry =
            &pattern.coeffRef(std::max(term.a, term.b), std::min(term.a, term.b)) - pattern.valuePtr();
    }
    assert(pattern.nonZeros() == std::ssize(entries));
    return likelihood;
}

Point evaluate(const Likelihood& likelihood, const Vector& strengths) {
    Point point{strengths, ridge * strengths.squaredNorm() / 2, ridge * strengths, likelihood.pattern};
    double* values = point.hessian.valuePtr();
    const int* diagonal = point.hessian.outerIndexPtr();
    for (int bot = 0; bot < strengths.size(); ++bot) {
        values[diagonal[bot]] = ridge;
    }
    for (const Term& term : likelihood.terms) {
        const double lead = strengths[term.a] - strengths[term.b];
        const double odds = std::exp(-std::abs(lead));  // Of the weaker bot, so that nothing overflows.
        const double games = term.a_points + term.b_points;
        const double surplus = games * (lead >= 0 ? 1 : odds) / (1 + odds) - term.a_points;
        const double information = games * odds / ((1 + odds) * (1 + odds));
        point.loss +=
            games * std::log(1 + odds) + std::abs(lead) * (lead >= 0 ? term.b_points : term.a_points);
        point.gradient[term.a] += surplus;
        point.gradient[term.b] -= surplus;
        values[diagonal[term.a]] += information;
        values[diagonal[term.b]] += information;
        values[term.entry] = -information;
    }
    return point;
}

/// The ridge makes the Hessian positive definite, so this always converges.
Vector solve(const Matrix& hessian, const Vector& right_side, double tolerance) {
    Eigen::ConjugateGradient<Matrix, Eigen::Lower> solver(hessian);
    solver.setTolerance(tolerance);
    // Rounding makes a long chain of pairings take more than the one step for each bot that would be exact.
    solver.setMaxIterations(10 * hessian.rows() + 100);
    return solver.solve(right_side);
}

/// The relative error left in a solution: for the fit itself, and for a step along a profile.
constexpr double fine = 1e-10;
constexpr double coarse = 1e-5;

struct Minimum {
    Vector strengths;
    double loss = 0;
    double slope = 0;  ///< Of `loss`, as the held contrast grows.
    Vector tangent;    ///< How `strengths` follow it.
};

/// Newton's method, until the loss is within `tolerance`. Keeps the contrast `held`, if given, where it is.
Minimum minimize(const Likelihood& likelihood, const Vector& start, const Vector* held, double tolerance) {
    Point point = evaluate(likelihood, start);
    Minimum minimum;
    for (int steps = 0; steps < most_steps; ++steps) {
        Vector step = solve(point.hessian, point.gradient, held == nullptr ? fine : coarse);
        if (held != nullptr) {
            // A Lagrange multiplier: the part of the step that would move the contrast is taken out.
            const Vector influence = solve(point.hessian, *held, coarse);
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
        Point next = evaluate(likelihood, minimum.strengths);
        for (int halvings = 0; next.loss > point.loss && halvings < 20; ++halvings) {
            step /= 2;
            next = evaluate(likelihood, point.strengths - step);
        }
        point = std::move(next);
    }
    return minimum;
}

Vector as_vector(const std::vector<double>& values) {
    return Eigen::Map<const Vector>(values.data(), std::ssize(values));
}

}  // namespace

struct Fit::Model {
    Likelihood likelihood;
    Point best;

    double information(const Term& term) const { return -best.hessian.valuePtr()[term.entry]; }
};

Fit::Fit(int bots, std::span<const HeadToHead> pairings) : model_(std::make_unique<Model>()) {
    model_->likelihood = likelihood_of(bots, pairings);
    model_->best = evaluate(model_->likelihood,
                            minimize(model_->likelihood, Vector::Zero(bots), nullptr, 1e-10).strengths);
}

Fit::~Fit() = default;

double Fit::strength(int bot) const {
    return model_->best.strengths[bot];
}

Contrast Fit::contrast(std::vector<double> weights) const {
    // Only differences are known: the strengths' common level is the ridge's alone.
    assert(std::abs(std::accumulate(weights.begin(), weights.end(), 0.0)) < 1e-9);
    const Vector influence = solve(model_->best.hessian, as_vector(weights), fine);
    return {std::move(weights), {influence.begin(), influence.end()}};
}

Contrast Fit::over_mean_of(int bot, const std::vector<int>& others) const {
    std::vector<double> weights(model_->best.strengths.size());
    weights[bot] = 1;
    for (const int other : others) {
        weights[other] -= 1.0 / others.size();
    }
    return contrast(std::move(weights));
}

double Fit::value(const Contrast& contrast) const {
    return as_vector(contrast.weights).dot(model_->best.strengths);
}

std::vector<double> Fit::variance_by_pairing(const Contrast& contrast) const {
    std::vector<double> variances;
    variances.reserve(model_->likelihood.terms.size());
    for (const Term& term : model_->likelihood.terms) {
        const double pull = contrast.influence[term.a] - contrast.influence[term.b];
        variances.push_back(model_->information(term) * pull * pull);
    }
    return variances;
}

std::vector<double> Fit::leverages() const {
    // The variance of a - b is var(a) - cov(a, b) + var(b) - cov(a, b), so each bot's column gives one half.
    const std::vector<Term>& terms = model_->likelihood.terms;
    const auto bots = static_cast<int>(model_->best.strengths.size());
    std::vector<double> leverages(terms.size());
    for (int bot = 0; bot < bots; ++bot) {
        std::vector<double> weights(bots, -1.0 / bots);
        ++weights[bot];
        const std::vector<double> column = contrast(std::move(weights)).influence;
        for (std::size_t index = 0; index < terms.size(); ++index) {
            if (const Term& term = terms[index]; term.a == bot || term.b == bot) {
                leverages[index] += model_->information(term) * (column[bot] - column[term.a + term.b - bot]);
            }
        }
    }
    for (double& leverage : leverages) {
        leverage = std::clamp(leverage, 0.0, 1.0);
    }
    return leverages;
}

double Fit::deviance_at_zero(const Contrast& contrast) const {
    const Vector held = as_vector(contrast.weights);
    const Vector influence = as_vector(contrast.influence);
    // Where the optimum would move to if the likelihood were normal, which is seldom a step away.
    const Vector start = model_->best.strengths - value(contrast) / held.dot(influence) * influence;
    return std::max(0.0, 2 * (minimize(model_->likelihood, start, &held, 1e-3).loss - model_->best.loss));
}

double Fit::reach(const Contrast& contrast, int sign, double deviance, double most) const {
    const Vector held = static_cast<double>(sign) * as_vector(contrast.weights);
    const Vector influence = static_cast<double>(sign) * as_vector(contrast.influence);
    const double variance = held.dot(influence);
    Minimum at{model_->best.strengths, model_->best.loss, 0, influence / variance};
    double distance = 0;
    double next = std::min(std::sqrt(deviance * variance), most);
    // The profile is convex, so Newton's method converges from anywhere, and a step of 5% leaves about 0.1%.
    for (int steps = 0; steps < most_steps && std::abs(next - distance) > 0.05 * next; ++steps) {
        at = minimize(model_->likelihood, at.strengths + (next - distance) * at.tangent, &held,
                      deviance * 1e-3);
        distance = next;
        const double spare = deviance / 2 - (at.loss - model_->best.loss);
        next = at.slope > 0 ? std::clamp(distance + spare / at.slope, distance / 10, most) : most;
    }
    return next;
}

}  // namespace seabattle::stats
