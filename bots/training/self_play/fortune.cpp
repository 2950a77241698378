#include "bots/training/self_play/fortune.hpp"

#include <algorithm>
#include <cmath>

namespace seabattle::training {

class FortuneGauge::Game {
public:
    Game(const FortuneGauge& gauge, const bots::Weights& weights, const bots::Layout& layout,
         const Fortune& worth)
        : gauge_(gauge),
          berth_index_(gauge.terms_->berth_index()),
          layout_(layout),
          worth_(worth),
          is_open_(berth_index_.rules().cell_count(), 1),
          ships_(layout.size()) {
        for (std::size_t at = 0; at < layout.size(); ++at) {
            Hidden& ship = ships_[at];
            ship.berth = layout[at];
            ship.size = static_cast<double>(berth_index_.cells(ship.berth).size());
            ship.effects.resize(berth_index_.berth_count());
            for (const int berth : gauge.terms_->free_berths(layout, at)) {
                Guess& guess = ship.guesses.emplace_back(Guess{berth});
                gauge.terms_->for_each_term(layout, at, berth,
                                            [&](int term) { guess.weight *= weights[term]; });
            }
            smallest_ = std::min(smallest_, ship.size);
        }
    }

    void fire(int cell) {
        for (Hidden& ship : ships_) {
            if (ship.hits < ship.size) {
                weigh(ship, cell);
            }
        }
        is_open_[cell] = 0;
        for (Hidden& ship : ships_) {
            const bool is_hit = berth_index_.covers(ship.berth, cell);
            std::erase_if(ship.guesses,
                          [&](const Guess& guess) { return (guess.outcome[hit] > 0) != is_hit; });
            ship.hits += is_hit ? 1 : 0;
            // Only a sunk ship's water may close, as an open one would give a wounded ship's berth away.
            for (const int beside :
                 is_hit&& ship.hits == ship.size ? gauge_.margins_[ship.berth] : std::span<const int>()) {
                is_open_[beside] = 0;
            }
        }
    }

    Fortune finish(std::span<double> slopes) const {
        for (std::size_t at = 0; at < ships_.size(); ++at) {
            for (const int berth : gauge_.terms_->free_berths(layout_, at)) {
                gauge_.terms_->for_each_term(layout_, at, berth,
                                             [&](int term) { slopes[term] += ships_[at].effects[berth]; });
            }
        }
        return fortune_;
    }

private:
    /// Of a shot: whether it hits the ship, the open water that the hit will clear, and whether it is wasted
    /// beside the ship.
    enum Part { hit, cleared, wasted };
    using Outcome = std::array<double, 3>;

    struct Guess {
        int berth;
        double weight = 1;
        Outcome outcome{};
    };
    struct Hidden {
        int berth = 0;
        double size = 0;
        int hits = 0;
        std::vector<Guess> guesses;
        std::vector<double> effects;  ///< By berth: its chance times its luck, over the shots.
    };

    Outcome outcome_of(int berth, int cell) const {
        const std::span<const int> margin = gauge_.margins_[berth];
        if (!berth_index_.covers(berth, cell)) {
            return {0, 0, std::ranges::find(margin, cell) != margin.end() ? 1.0 : 0.0};
        }
        return {
            1,
            static_cast<double>(std::ranges::count_if(margin, [&](int beside) { return is_open_[beside]; })),
            0};
    }

    /// Calls `visit` with the place in the Fortune, the part of the outcome, and its factor.
    template <typename Visit>
    void for_each_sum(const Hidden& ship, double chance, Visit visit) const {
        const auto left = static_cast<double>(ship.guesses.size());
        if (ship.hits > 0) {
            std::size_t at = Fortune().size() - (ship.hits == 1 ? 8 : 4);
            for (const auto& [part, factor] :
                 {std::pair(hit, 1.0), {hit, left}, {hit, chance}, {cleared, 1.0}}) {
                visit(at++, part, factor);
            }
            return;
        }
        double unfound = 0;
        double search = 0;
        for (const Hidden& other : ships_) {
            unfound += other.hits == 0 ? 1 : 0;
            search += other.hits == 0 ? ship.size * ship.size / (other.size * other.size) : 0;
        }
        const auto water = static_cast<double>(std::ranges::count(is_open_, 1));
        std::size_t at = 0;
        for (const double by_size : {1.0, ship.size == smallest_ ? 1.0 : 0.0, 1 / ship.size}) {
            for (const double by_stage : {1.0, 1 / unfound, 1 / search}) {
                for (const auto& [part, factor] : {std::pair(hit, 1.0),
                                                   {hit, left},
                                                   {hit, std::sqrt(left)},
                                                   {hit, 1 / (chance + 0.01)},
                                                   {hit, water},
                                                   {cleared, 1.0},
                                                   {wasted, 1.0}}) {
                    visit(at++, part, by_size * by_stage * factor);
                }
            }
        }
    }

    void weigh(Hidden& ship, int cell) {
        double total = 0;
        for (const Guess& guess : ship.guesses) {
            total += guess.weight;
        }
        Outcome mean{};
        for (Guess& guess : ship.guesses) {
            guess.weight /= total;
            guess.outcome = outcome_of(guess.berth, cell);
            for (const Part part : {hit, cleared, wasted}) {
                mean[part] += guess.weight * guess.outcome[part];
            }
        }
        const Outcome truth = outcome_of(ship.berth, cell);
        Outcome worth{};
        for_each_sum(ship, mean[hit], [&](std::size_t at, Part part, double factor) {
            fortune_[at] += factor * (truth[part] - mean[part]);
            worth[part] += factor * worth_[at];
        });
        for (const Guess& guess : ship.guesses) {
            for (const Part part : {hit, cleared, wasted}) {
                ship.effects[guess.berth] += guess.weight * worth[part] * (guess.outcome[part] - mean[part]);
            }
        }
    }

    const FortuneGauge& gauge_;
    const inference::BerthIndex& berth_index_;
    const bots::Layout& layout_;
    const Fortune& worth_;
    std::vector<std::uint8_t> is_open_;
    std::vector<Hidden> ships_;
    double smallest_ = max_board_side * max_board_side;
    Fortune fortune_{};
};

FortuneGauge::FortuneGauge(const bots::FleetTerms& terms) : terms_(&terms) {
    const inference::BerthIndex& berth_index = terms.berth_index();
    for (int berth = 0; berth < terms.berth_count(); ++berth) {
        CellSet closed;
        berth_index.berths().block(berth_index.place(berth), closed);
        for (int cell = 0; cell < terms.rules().cell_count(); ++cell) {
            if (closed.contains(terms.rules().cell(cell)) && !berth_index.covers(berth, cell)) {
                margins_.add(cell);
            }
        }
        margins_.end_list();
    }
}

Fortune FortuneGauge::measure(const bots::Weights& weights, const bots::Layout& layout,
                              std::span<const int> shots, const Fortune& worth,
                              std::span<double> slopes) const {
    Game game(*this, weights, layout, worth);
    for (const int cell : shots) {
        game.fire(cell);
    }
    return game.finish(slopes);
}

}  // namespace seabattle::training
