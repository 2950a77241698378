#include "bots/training/self_play/self_play.hpp"

#include <Eigen/Cholesky>

#include "bots/priors/stirring.hpp"
#include "bots/training/self_play/fortune.hpp"
#include "bots/training/solo.hpp"
#include "bots/training/term_groups.hpp"

namespace seabattle::training {
namespace {

/// Shots that a fleet must gain to be e times as likely. Above 0, it keeps the strategy broad, and gives the
/// rounds a point to settle on.
constexpr double temperature = 0.1;
constexpr double first_step = 0.07;  // At 0.2 the rounds swing ever wider.
constexpr double momentum = 0.6;
constexpr double ridge = 0.02;
constexpr double decay = 0.002;  // Holds back the weights of terms that hardly ever occur.
constexpr int games_a_round = 200;
constexpr int fortune_size = std::tuple_size_v<Fortune>;

/// How often the fleet has each group.
Eigen::VectorXd counts_of(const bots::FleetTerms& terms, const TermGroups& groups,
                          const bots::Layout& layout) {
    Eigen::VectorXd counts = Eigen::VectorXd::Zero(groups.count());
    for (std::size_t ship = 0; ship < layout.size(); ++ship) {
        terms.for_each_term(layout, ship, layout[ship], [&](int term) {
            for (const int group : groups.of(term)) {
                counts[group] += term < terms.berth_count() ? 1 : 0.5;  // Both ships of a pair count it.
            }
        });
    }
    return counts;
}

/// Packing the larger ships leaves one-cell ships more room, but pays only when it is tight, so steps from
/// uniform fleets never find it. The rounds start from it, and undo it where it does not pay.
Eigen::VectorXd packed_start(const bots::FleetTerms& terms, const TermGroups& groups) {
    constexpr double per_cell_left_open = 1;
    const std::vector<ShipKind>& fleet = terms.rules().fleet;
    Eigen::VectorXd values = Eigen::VectorXd::Zero(groups.count());
    if (std::ranges::none_of(fleet,
                             [](const ShipKind& kind) { return kind.size() == 1 && kind.count > 1; })) {
        return values;
    }
    const inference::BerthIndex& berth_index = terms.berth_index();
    for (int term = 0; term < terms.count(); ++term) {
        int left_open = 0;
        if (term < terms.berth_count()) {
            CellSet closed;
            berth_index.berths().block(berth_index.place(term), closed);
            const int size = fleet[berth_index.kind(term)].size();
            left_open = size > 1 ? 2 * size + 4 - closed.size() : 0;
        } else if (const auto [first, second, relation] = terms.pair(term);
                   fleet[first].size() > 1 && fleet[second].size() > 1 && relation < bots::relation::corner) {
            left_open = std::max(0, relation + 1 - bots::relation::one_apart);
        }
        values[groups.classes().of_term[term]] = per_cell_left_open * left_open;
    }
    return values;
}

Eigen::VectorXd solve_with_ridge(Eigen::MatrixXd matrix, double added, const Eigen::VectorXd& target) {
    matrix.diagonal().array() += added;
    return matrix.ldlt().solve(target);
}

class SelfPlay {
public:
    explicit SelfPlay(const Rules& rules)
        : terms_(rules),
          groups_(terms_),
          gauge_(terms_),
          sampler_(rules),
          shooter_(quick_shooter(rules, weights_, Random(1), &fired_)) {}

    /// Gives the mean shots, without luck.
    double play_round(int round) {
        weights_ = bots::weights_from_logs(logs_of(values_));
        Eigen::MatrixXd counts(games_a_round, groups_.count());
        Eigen::MatrixXd fortunes(games_a_round, fortune_size);
        Eigen::VectorXd shots(games_a_round);
        std::vector<double> by_term(terms_.count());
        for (int game = 0; game < games_a_round; ++game) {
            const bots::Layout layout = bots::draw(terms_, weights_, sampler_, random_);
            counts.row(game) = counts_of(terms_, groups_, layout);
            shots[game] = shots_to_sink(terms_.rules(), *shooter_, terms_.fleet_of(layout));
            const Fortune fortune = gauge_.measure(weights_, layout, fired_, worth_, by_term);
            fortunes.row(game) = Eigen::RowVectorXd::Map(fortune.data(), fortune_size);
        }
        const Eigen::VectorXd steady = shots - fortunes * Eigen::VectorXd::Map(worth_.data(), fortune_size);
        counts.rowwise() -= counts.colwise().mean().eval();
        covariance_ += (counts.transpose() * counts / games_a_round - covariance_) / std::min(round + 1, 6);
        Eigen::VectorXd slope = counts.transpose() * (steady - temperature * counts * values_);
        for (int term = 0; term < terms_.count(); ++term) {
            for (const int group : groups_.of(term)) {
                slope[group] += by_term[term];
            }
        }
        // A natural gradient step is a regression of the fleets' gains on their counts.
        if (round >= rounds_to_price_luck) {
            pace_ = momentum * pace_ +
                    solve_with_ridge(covariance_, ridge, slope / games_a_round - decay * values_);
            values_ += first_step / (1 + round / 100.0) * pace_;
        }
        price_luck(fortunes, shots);
        return steady.mean();
    }

    std::vector<double> logs_by_class() const {
        const std::vector<double> logs = logs_of(values_);
        std::vector<double> by_class(groups_.classes().count);
        for (int term = 0; term < terms_.count(); ++term) {
            by_class[groups_.classes().of_term[term]] = logs[term];
        }
        return by_class;
    }

private:
    static constexpr int rounds_to_price_luck = 2;

    std::vector<double> logs_of(const Eigen::VectorXd& values) const {
        return groups_.logs({values.data(), values.data() + values.size()});
    }

    void price_luck(const Eigen::MatrixXd& fortunes, const Eigen::VectorXd& shots) {
        constexpr double memory = 0.95;
        squares_ = memory * squares_ + fortunes.transpose() * fortunes;
        products_ = memory * products_ + fortunes.transpose() * (shots.array() - shots.mean()).matrix();
        Eigen::MatrixXd damped = squares_;
        damped.diagonal() *= 1.0003;
        Eigen::VectorXd::Map(worth_.data(), fortune_size) = solve_with_ridge(damped, 1e-6, products_);
    }

    bots::FleetTerms terms_;
    TermGroups groups_;
    FortuneGauge gauge_;
    FleetSampler sampler_;
    Random random_{2};
    bots::Weights weights_;
    std::vector<int> fired_;
    std::unique_ptr<bots::Shooter> shooter_;
    Eigen::VectorXd values_ = packed_start(terms_, groups_);
    Eigen::VectorXd pace_ = Eigen::VectorXd::Zero(groups_.count());
    Eigen::MatrixXd covariance_ = Eigen::MatrixXd::Zero(groups_.count(), groups_.count());
    Fortune worth_{};
    Eigen::MatrixXd squares_ = Eigen::MatrixXd::Zero(fortune_size, fortune_size);
    Eigen::VectorXd products_ = Eigen::VectorXd::Zero(fortune_size);
};

}  // namespace

std::vector<double> self_play(const Rules& rules, int rounds, const std::function<void(double)>& report) {
    SelfPlay play(rules);
    std::vector<double> mean = play.logs_by_class();
    for (int round = 0; round < rounds; ++round) {
        report(play.play_round(round));
        const int averaged = std::max(1, round + 1 - rounds / 2);
        std::ranges::transform(mean, play.logs_by_class(), mean.begin(),
                               [&](double before, double now) { return before + (now - before) / averaged; });
    }
    return mean;
}

}  // namespace seabattle::training
