// Learns the search shooter's trait weights for one preset, by natural policy gradient.
//
// Each round plays games with some chance in the choice of shots, and regresses their lengths on the traits
// that chance favoured, with the luck of the hits taken out. The coefficients say how many shots each trait
// saves.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <Eigen/Cholesky>
#include <cmath>
#include <fstream>

#include "bots/training/tune/trial.hpp"
#include "protocol/fleet_sampler.hpp"
#include "protocol/text.hpp"

namespace seabattle::training {
namespace {

constexpr int games_a_round = 4000;
constexpr int first_weight = 1 + std::tuple_size_v<Luck> + analysis::LuckGauge::term_count;
constexpr int weight_count = bots::phase_count * bots::trait::count;
constexpr int columns = first_weight + weight_count;

template <typename Weights>
auto& flat(Weights& weights, int at) {
    return weights[at / bots::trait::count][at % bots::trait::count];
}

/// Least squares for: shots = mean + luck . unknowns - whims . gains.
class Regression {
public:
    void add(const Trial& trial) {
        Eigen::VectorXd row(columns);
        row[0] = 1;
        std::ranges::copy(trial.bench_luck, std::ranges::copy(trial.luck, row.data() + 1).out);
        for (int at = 0; at < weight_count; ++at) {
            row[first_weight + at] = -flat(trial.whims, at);
        }
        squares_.selfadjointView<Eigen::Lower>().rankUpdate(row);
        products_ += trial.shots * row;
    }

    /// The mean, the luck's coefficients, then the gains, which stay near `weights` where the games say
    /// little.
    Eigen::VectorXd solve(const bots::TraitWeights& weights) {
        for (int column = 1; column < columns; ++column) {
            const bool is_gain = column >= first_weight;
            const double ridge = is_gain ? 0.003 * squares_(column, column) + 1e-5 * games_a_round : 1e-3;
            squares_(column, column) += ridge;
            products_[column] += is_gain ? ridge * flat(weights, column - first_weight) : 0;
        }
        return squares_.ldlt().solve(products_);
    }

private:
    Eigen::MatrixXd squares_ = Eigen::MatrixXd::Zero(columns, columns);
    Eigen::VectorXd products_ = Eigen::VectorXd::Zero(columns);
};

void write_weights(const std::string& path, const Rules& rules, int rounds,
                   const bots::TraitWeights& weights) {
    std::ofstream file(path);
    file << fmt::format("// Made by `seabattle-tune {} {} FILE`. A row for each term of the phase.\n",
                        rules.name, rounds);
    for (const bots::Traits& row : weights) {
        file << fmt::format("{{{:.4f}}},\n", fmt::join(row, ", "));
    }
    if (!file.flush()) {
        throw std::runtime_error("cannot write " + path);
    }
}

void tune(const Rules& rules, int rounds, const std::string& path) {
    const FleetSampler sampler(rules);
    TrialPlayer player(rules);
    Random random(1);
    bots::TraitWeights weights{};
    std::fill_n(weights[0].begin(), bots::trait::hit_wounded + 1, 1);  // The likeliest cell.
    for (int round = 0; round < rounds; ++round) {
        const double temperature = 0.007 + 0.06 / (round + 7);
        Regression regression;
        for (int game = 0; game < games_a_round; ++game) {
            regression.add(player.play(sampler.uniform(random), weights, temperature, random));
        }
        const Eigen::VectorXd fit = regression.solve(weights);
        for (int at = 0; at < weight_count; ++at) {
            flat(weights, at) += (fit[first_weight + at] - flat(weights, at)) * 1.6 / (round + 7);
        }
        fmt::print(stderr, "round {}: {:.3f} shots while exploring\n", round + 1, fit[0]);
        write_weights(path, rules, round + 1, weights);
    }
}

}  // namespace
}  // namespace seabattle::training

int main(int argc, char** argv) {
    try {
        const std::vector<std::string> words(argv + 1, argv + argc);
        const int rounds = words.size() == 3 ? seabattle::parse_number<int>(words[1]).value_or(0) : 0;
        if (rounds < 1 || (words[0] != "classic" && words[0] != "american")) {
            std::fputs("Usage: seabattle-tune classic|american ROUNDS FILE\n", stderr);
            return 2;
        }
        seabattle::training::tune(*seabattle::find_preset(words[0]), rounds, words[2]);
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "seabattle-tune: %s\n", error.what());
        return 1;
    }
}
