#include "arena/tools/bench/figures.hpp"

#include <algorithm>
#include <limits>

#include "arena/stats/mean.hpp"
#include "arena/stats/student.hpp"

namespace seabattle::tools {
namespace {

/// The game is the sampling unit, unless the matches differ by more than chance would make them.
template <typename Value>
BenchMean mean_over_games(const std::vector<Value>& values, const std::vector<Value>* less,
                          std::size_t match_length) {
    stats::Mean games;
    stats::Mean matches;
    for (std::size_t from = 0; from < values.size(); from += match_length) {
        const std::size_t to = std::min(from + match_length, values.size());
        double sum = 0;
        for (std::size_t game = from; game < to; ++game) {
            const double value = values[game] - (less == nullptr ? 0 : (*less)[game]);
            games.add_match(value, 1);
            sum += value;
        }
        matches.add_match(sum, static_cast<double>(to - from));
    }
    const auto between = static_cast<double>(matches.matches() - 1);
    const auto within = static_cast<double>(games.matches() - matches.matches());
    bool matches_differ = false;
    if (between > 0 && within > 0) {
        const double explained = matches.squared_residuals() / matches.match_size();
        matches_differ = explained / between > (games.squared_residuals() - explained) / within *
                                                   stats::critical_ratio(between, within, 0.999);
    }
    const stats::Mean& unit = matches_differ ? matches : games;
    return {*games.value(), unit.standard_error(), static_cast<double>(unit.matches() - 1)};
}

BenchFigure figure_of(const BenchResult& bot, const BenchResult* less, int match_length) {
    BenchFigure figure{&bot, less,
                       mean_over_games(bot.shots, less == nullptr ? nullptr : &less->shots, match_length)};
    if (!bot.adjusted.empty()) {
        figure.adjusted =
            mean_over_games(bot.adjusted, less == nullptr ? nullptr : &less->adjusted, match_length);
    }
    return figure;
}

}  // namespace

double BenchFigures::widest() const {
    double widest = 0;
    for (const std::vector<BenchFigure>* figures : {&bots, &differences}) {
        for (const BenchFigure& figure : *figures) {
            const BenchMean mean = figure.adjusted.value_or(figure.plain);
            widest = std::max(widest, mean.standard_error
                                          ? *mean.standard_error *
                                                stats::critical_value(mean.freedom, stats::usual_confidence)
                                          : std::numeric_limits<double>::infinity());
        }
    }
    return widest;
}

BenchFigures bench_figures(std::span<const BenchResult> bots, int match_length) {
    BenchFigures figures;
    for (std::size_t index = 0; index < bots.size(); ++index) {
        figures.bots.push_back(figure_of(bots[index], nullptr, match_length));
        for (const BenchResult& other : bots.subspan(index + 1)) {
            figures.differences.push_back(figure_of(bots[index], &other, match_length));
        }
    }
    return figures;
}

}  // namespace seabattle::tools
