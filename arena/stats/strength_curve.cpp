#include "arena/stats/strength_curve.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <numbers>

#include "arena/stats/rating.hpp"

namespace seabattle::stats {
namespace {

constexpr double log_odds_per_elo = std::numbers::ln10 / 400;
constexpr int first_parts = 8;
constexpr std::size_t most_knots = 48;
constexpr double steepest_part = 90;  // Elo. A straight line errs by little over so short a rise.

/// A weighted sum of a shape's `elos`.
using Weighing = std::vector<std::pair<int, double>>;

Weighing weighing_of(const std::vector<double>& knots, CurvePlayer player, double sign = 1) {
    const auto count = static_cast<int>(knots.size());
    if (player.other >= 0) {
        return {{count + player.other, sign}};
    }
    const int above = std::clamp(
        static_cast<int>(std::ranges::lower_bound(knots, player.share) - knots.begin()), 1, count - 1);
    const double part = (player.share - knots[above - 1]) / (knots[above] - knots[above - 1]);
    return {{above - 1, sign * (1 - part)}, {above, sign * part}};
}

Weighing weighing_of(const std::vector<double>& knots, CurvePair pair) {
    Weighing sum = weighing_of(knots, pair.a);
    std::ranges::copy(weighing_of(knots, pair.b, -1), std::back_inserter(sum));
    return sum;
}

double weighed(const Weighing& weighing, const double* values) {
    double sum = 0;
    for (const auto& [index, weight] : weighing) {
        sum += weight * values[index];
    }
    return sum;
}

void add_precision(Eigen::MatrixXd& matrix, const Weighing& weighing, double precision) {
    for (const auto& [row, one] : weighing) {
        for (const auto& [column, other] : weighing) {
            matrix(row, column) += precision * one * other;
        }
    }
}

/// Where the last fit rises or bends, it may bend more, so that a jump is not smoothed away.
Eigen::MatrixXd prior_precision(const CurveShape& last) {
    const auto knots = static_cast<int>(last.knots.size());
    const auto size = static_cast<int>(last.elos.size());
    Eigen::MatrixXd precision = Eigen::MatrixXd::Zero(size, size);
    const auto expect = [&](const Weighing& weighing, double within) {
        add_precision(precision, weighing, 1 / (within * within));
    };
    expect({{0, 1}}, 0.01);
    for (int knot = 1; knot < knots; ++knot) {
        expect({{knot, 1}, {knot - 1, -1}}, 400);
        if (knot + 1 < knots) {
            const double part =
                (last.knots[knot] - last.knots[knot - 1]) / (last.knots[knot + 1] - last.knots[knot - 1]);
            const Weighing bend{{knot, 1}, {knot - 1, part - 1}, {knot + 1, -part}};
            expect(bend, 10 + 0.12 * std::abs(last.elos[knot + 1] - last.elos[knot - 1]) +
                             0.7 * std::abs(weighed(bend, last.elos.data())));
        }
    }
    for (int other = knots; other < size; ++other) {
        expect({{other, 1}, {0, -0.5}, {knots - 1, -0.5}}, 800);
    }
    return precision;
}

double information_of(double elo, double games) {
    const double score = score_of_elo(elo);
    return games * score * (1 - score) * log_odds_per_elo * log_odds_per_elo;
}

/// The covariance of the players' ratings.
Eigen::MatrixXd covariance_among(const CurveShape& shape, const std::vector<double>& covariance,
                                 std::span<const CurvePlayer> players) {
    const auto size = std::ssize(shape.elos);
    Eigen::MatrixXd weights = Eigen::MatrixXd::Zero(std::ssize(players), size);
    for (int player = 0; player < std::ssize(players); ++player) {
        for (const auto& [index, weight] : weighing_of(shape.knots, players[player])) {
            weights(player, index) += weight;
        }
    }
    return weights.lazyProduct(Eigen::MatrixXd::Map(covariance.data(), size, size))
        .eval()
        .lazyProduct(weights.transpose());
}

}  // namespace

double CurveShape::elo(CurvePlayer player) const {
    return weighed(weighing_of(knots, player), elos.data());
}

StrengthCurve::StrengthCurve(std::span<const CurveMatch> matches, int others, double steps) {
    for (int part = 0; part <= first_parts; ++part) {
        best_.knots.push_back(std::round(steps * part / first_parts) / steps);
    }
    best_.knots.erase(std::unique(best_.knots.begin(), best_.knots.end()), best_.knots.end());
    best_.elos.resize(best_.knots.size() + others);
    for (int pass = 0; pass < 3 || split_steep_parts(steps); ++pass) {
        fit(matches);
    }
    fit(matches);
}

// Newton's method, from the last fit.
void StrengthCurve::fit(std::span<const CurveMatch> matches) {
    constexpr double longest_elo_step = 300;
    const Eigen::MatrixXd prior = prior_precision(best_);
    auto elos = Eigen::VectorXd::Map(best_.elos.data(), prior.rows());
    std::vector<Weighing> leads;
    leads.reserve(matches.size());
    for (const CurveMatch& match : matches) {
        leads.push_back(weighing_of(best_.knots, match.players));
    }
    Eigen::LLT<Eigen::MatrixXd> factors;
    double squares = 0;
    double expected = 0;
    double moved = HUGE_VAL;
    for (int round = 0; moved > 0.1 && round < 50; ++round) {
        Eigen::MatrixXd precision = prior;
        Eigen::VectorXd slope = -prior.lazyProduct(elos);
        squares = expected = 0;
        for (std::size_t at = 0; at < matches.size(); ++at) {
            const double lead = weighed(leads[at], elos.data());
            const double surprise =
                (matches[at].points - matches[at].games * score_of_elo(lead)) * log_odds_per_elo;
            const double information = information_of(lead, matches[at].games);
            add_precision(precision, leads[at], information / dispersion_);
            for (const auto& [index, weight] : leads[at]) {
                slope[index] += weight * surprise / dispersion_;
            }
            squares += surprise * surprise;
            expected += information;
        }
        const Eigen::VectorXd step = factors.compute(precision).solve(slope);
        moved = step.cwiseAbs().maxCoeff();
        elos += step * (longest_elo_step / std::max(moved, longest_elo_step));
    }
    elos.array() -= best_.elos[0] + 0.0;
    covariance_.resize(prior.size());
    for (int column = 0; column < prior.rows(); ++column) {
        const Eigen::VectorXd unit = Eigen::VectorXd::Unit(prior.rows(), column);
        Eigen::VectorXd::Map(&covariance_[column * prior.rows()], prior.rows()) = factors.solve(unit);
    }
    // The fit absorbs some of the matches' spread.
    const double unabsorbed =
        std::max(0.5, 1 - 0.7 * static_cast<double>(prior.rows()) / static_cast<double>(matches.size() + 1));
    dispersion_ = expected > 0 ? std::max(1.0, squares / expected / unabsorbed) : 1;
}

bool StrengthCurve::split_steep_parts(double steps) {
    const std::size_t before = best_.knots.size();
    for (auto knot = static_cast<int>(before) - 1; knot > 0 && best_.knots.size() < most_knots; --knot) {
        const double middle = std::round(steps * (best_.knots[knot - 1] + best_.knots[knot]) / 2) / steps;
        if (std::abs(best_.elos[knot] - best_.elos[knot - 1]) > steepest_part &&
            middle > best_.knots[knot - 1] && middle < best_.knots[knot]) {
            best_.elos.insert(best_.elos.begin() + knot, best_.elo({middle}));
            best_.knots.insert(best_.knots.begin() + knot, middle);
        }
    }
    return best_.knots.size() > before;
}

double StrengthCurve::standard_error(CurvePair pair) const {
    const Weighing lead = weighing_of(best_.knots, pair);
    double variance = 0;
    for (const auto& [row, weight] : lead) {
        variance += weight * weighed(lead, &covariance_[row * best_.elos.size()]);
    }
    return std::sqrt(std::max(variance, 0.0));
}

std::vector<CurveShape> StrengthCurve::draws(int count, Random random) const {
    const auto size = std::ssize(best_.elos);
    const Eigen::MatrixXd root =
        Eigen::LLT<Eigen::MatrixXd>(Eigen::MatrixXd::Map(covariance_.data(), size, size)).matrixL();
    std::vector<CurveShape> shapes(count, best_);
    Eigen::VectorXd normals(size);
    for (CurveShape& shape : shapes) {
        for (double& normal : normals) {
            const double radius = std::sqrt(-2 * std::log(1 - random.unit()));
            normal = radius * std::cos(2 * std::numbers::pi * random.unit());
        }
        Eigen::VectorXd::Map(shape.elos.data(), size) += root.lazyProduct(normals);
    }
    return shapes;
}

// Greedily, with the Sherman-Morrison formula after each choice.
std::vector<CurvePair> StrengthCurve::most_telling(std::span<const CurvePlayer> players,
                                                   std::span<const Question> questions, int count,
                                                   int games) const {
    std::vector<CurvePlayer> all(players.begin(), players.end());
    for (const Question& question : questions) {
        all.insert(all.end(), {question.difference.a, question.difference.b});
    }
    std::vector<double> elos(players.size());
    std::ranges::transform(players, elos.begin(), [&](CurvePlayer player) { return best_.elo(player); });
    Eigen::MatrixXd among = covariance_among(best_, covariance_, all);
    std::vector<CurvePair> chosen;
    while (std::ssize(chosen) < count) {
        std::tuple<double, int, int, double> best{-1, 0, 0, 0};
        for (int a = 0; a < std::ssize(players); ++a) {
            for (int b = 0; b < a; ++b) {
                double gain = 0;
                for (auto at = std::ssize(players); const Question& question : questions) {
                    gain += question.weight *
                            std::pow(among(at, a) - among(at, b) - among(at + 1, a) + among(at + 1, b), 2);
                    at += 2;
                }
                const double noise = dispersion_ / (information_of(elos[a] - elos[b], games) + 1e-30) +
                                     among(a, a) + among(b, b) - 2 * among(a, b);
                best = std::max(best, {gain / noise, a, b, noise});
            }
        }
        const auto [gain, a, b, noise] = best;
        const Eigen::VectorXd with_lead = among.col(a) - among.col(b);
        among -= with_lead.lazyProduct(with_lead.transpose()) / noise;
        chosen.push_back({players[a], players[b]});
    }
    return chosen;
}

}  // namespace seabattle::stats
