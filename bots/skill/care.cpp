#include "bots/skill/care.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "bots/shooters/finishing.hpp"
#include "bots/shooters/scoring_shooter.hpp"

namespace seabattle::bots {
namespace {

class DistractedShooter : public ScoringShooter {
public:
    DistractedShooter(double care, const Rules& rules, Random random)
        : ScoringShooter(rules, random), care_(care) {}

    void hear(std::span<const Event> events) override {
        ScoringShooter::hear(events);
        has_hit_ |= std::ranges::any_of(events, is_own_hit);
    }

private:
    void score(std::vector<double>& scores) override {
        const Attention attention = std::exchange(has_hit_, false) ? Attention::after_hit
                                    : is_finishing_                ? Attention::after_try
                                                                   : Attention::lost;
        is_finishing_ = random().chance(chance_to_finish(care_, attention));
        if (is_finishing_) {
            score_finishing(evidence(), scores);
        }
    }

    double care_;
    bool has_hit_ = false;
    bool is_finishing_ = false;
};

// From a care of 1 up.
constexpr std::array shooters_by_care{hunt_shooter, density_shooter, search_shooter};
constexpr std::array placers_by_care{sequential_placer, edge_placer, adaptive_placer};

/// The parts of the two levels that a care lies between.
template <typename Part>
class Neighbours {
public:
    Neighbours(double care, const auto& by_care, const Rules& rules, Random random)
        : random_(random), chance_of_upper_(care - static_cast<int>(care)) {
        for (const int step : {0, 1}) {
            parts[step] = by_care[static_cast<int>(care) - 1 + step](rules, Random(random_.next_seed()));
        }
    }

    Part& pick() { return *parts[random_.chance(chance_of_upper_) ? 1 : 0]; }

    std::array<std::unique_ptr<Part>, 2> parts;

private:
    Random random_;
    double chance_of_upper_;
};

class UnevenShooter : public Shooter {
public:
    UnevenShooter(double care, const Rules& rules, Random random)
        : shooters_(care, shooters_by_care, rules, random) {}

    void start_game() override {
        for (const auto& shooter : shooters_.parts) {
            shooter->start_game();
        }
    }

    void hear(std::span<const Event> events) override {
        for (const auto& shooter : shooters_.parts) {
            shooter->hear(events);
        }
    }

    void aim(const Board& board, int count, Cells& shots) override {
        shooters_.pick().aim(board, count, shots);
    }

    void learn(const Fleet& fleet) override { shooters_.parts.back()->learn(fleet); }

private:
    Neighbours<Shooter> shooters_;
};

class UnevenPlacer : public Placer {
public:
    UnevenPlacer(double care, const Rules& rules, Random random)
        : placers_(care, placers_by_care, rules, random) {}

    Fleet place() override {
        chosen_ = &placers_.pick();
        return chosen_->place();
    }

    void hear(std::span<const Event> events) override { chosen_->hear(events); }

private:
    Neighbours<Placer> placers_;
    Placer* chosen_ = placers_.parts.front().get();
};

}  // namespace

bool is_own_hit(const Event& event) {
    return event.by == 0 && event.type != EventType::sacrifice &&
           (event.result == ShotResult::hit || event.result == ShotResult::sunk);
}

double chance_to_finish(double care, Attention attention) {
    if (attention == Attention::lost) {
        return care < 1 ? 0 : 1;
    }
    return std::min(attention == Attention::after_hit ? std::sqrt(care) : care, 1.0);
}

std::unique_ptr<Shooter> shooter_with_care(double care, const Rules& rules, Random random) {
    if (care < 1) {
        return std::make_unique<DistractedShooter>(care, rules, random);
    }
    return care < most_care ? std::make_unique<UnevenShooter>(care, rules, random)
                            : search_shooter(rules, random);
}

std::unique_ptr<Placer> placer_with_care(double care, const Rules& rules, Random random) {
    if (care < 1) {
        return sequential_placer(rules, random);
    }
    return care < most_care ? std::make_unique<UnevenPlacer>(care, rules, random)
                            : adaptive_placer(rules, random);
}

}  // namespace seabattle::bots
