#include "bots/skill/care.hpp"

#include <array>

#include "bots/shooters/scoring_shooter.hpp"

namespace seabattle::bots {
namespace {

/// Unlike `random`, it copes with shots that another has chosen.
class AimlessShooter : public ScoringShooter {
public:
    using ScoringShooter::ScoringShooter;

private:
    void score(std::vector<double>& /*scores*/) override {}
};

std::unique_ptr<Shooter> aimless_shooter(const Rules& rules, Random random) {
    return std::make_unique<AimlessShooter>(rules, random);
}

// By care.
constexpr std::array shooters_by_care{aimless_shooter, hunt_shooter, density_shooter, search_shooter};
constexpr std::array placers_by_care{sequential_placer, sequential_placer, edge_placer, adaptive_placer};

/// The parts of the two levels that a care lies between.
template <typename Part>
class Neighbours {
public:
    Neighbours(double care, const auto& by_care, const Rules& rules, Random random)
        : random_(random), chance_of_upper_(care - static_cast<int>(care)) {
        for (const int step : {0, 1}) {
            parts[step] = by_care[static_cast<int>(care) + step](rules, Random(random_.next_seed()));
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

std::unique_ptr<Shooter> shooter_with_care(double care, const Rules& rules, Random random) {
    return care < most_care ? std::make_unique<UnevenShooter>(care, rules, random)
                            : search_shooter(rules, random);
}

std::unique_ptr<Placer> placer_with_care(double care, const Rules& rules, Random random) {
    return care < most_care ? std::make_unique<UnevenPlacer>(care, rules, random)
                            : adaptive_placer(rules, random);
}

}  // namespace seabattle::bots
