#include "arena/stats/measures.hpp"

#include <utility>

namespace seabattle::stats {
namespace {

struct MarginObserver final : games::Observer {
    void value(int /*metric*/, int /*subject*/, double /*value*/) override {}
    void share(int /*metric*/, int /*subject*/, double /*part*/, double /*whole*/) override {}
    void curve(int /*metric*/, int /*subject*/, std::span<const int> /*steps*/) override {}
    void cells(int /*metric*/, int /*subject*/, std::span<const int> /*indexes*/) override {}
    void margin(double margin) override { found = margin; }

    double found = 1;
};

}  // namespace

bool is_close_finish(const games::Game& game, const games::GameRecord& record) {
    constexpr double widest_margin = 0.125;
    MarginObserver observer;
    game.measure(record, observer);
    return record.outcome.winner && observer.found <= widest_margin;
}

Measurer::Measurer(const games::Game& game, int bots)
    : game_(&game),
      bots_(bots, Measures(game.metrics().size())),
      sides_{Measures(game.metrics().size()), Measures(game.metrics().size())},
      match_sums_(game.metrics().size()) {}

std::optional<double> Measurer::add_game(const games::GameRecord& record, std::array<int, 2> bots) {
    seated_ = bots;
    margin_.reset();
    match_lot_ += std::hash<std::string>()(record.moves);
    game_->measure(record, *this);
    return margin_;
}

void Measurer::end_match() {
    skill_fit_.end_match(seated_, std::exchange(match_lot_, 0));
    for (int metric = 0; metric < std::ssize(match_sums_); ++metric) {
        for (const int subject : {0, 1}) {
            MatchSum& sum = match_sums_[metric][subject];
            measure(metric, subject).mean.add_match(sum.part, sum.whole);
            measure(metric, subject).curve.end_match();
            sum = {};
        }
    }
}

void Measurer::value(int metric, int subject, double value) {
    share(metric, subject, value, 1);
}

void Measurer::share(int metric, int subject, double part, double whole) {
    match_sums_[metric][subject].part += part;
    match_sums_[metric][subject].whole += whole;
    ++measure(metric, subject).games;
}

void Measurer::curve(int metric, int subject, std::span<const int> steps) {
    Measure& totals = measure(metric, subject);
    totals.curve.add_game(steps);
    ++totals.games;
}

void Measurer::cells(int metric, int subject, std::span<const int> indexes) {
    const games::Metric& grid = game_->metrics()[metric];
    Measure& totals = measure(metric, subject);
    totals.counts.resize(grid.width * grid.height);
    for (const int index : indexes) {
        ++totals.counts.at(index);
    }
    ++totals.games;
}

Measure& Measurer::measure(int metric, int subject) {
    const bool of_side = game_->metrics()[metric].subject == games::Subject::side;
    return (of_side ? sides_[subject] : bots_[seated_[subject]])[metric];
}

}  // namespace seabattle::stats
