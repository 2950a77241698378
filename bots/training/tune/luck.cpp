#include "bots/training/tune/luck.hpp"

#include <algorithm>
#include <numeric>

namespace seabattle::training {
namespace {

constexpr int most_kinds = 5;

/// A rough model of the hunt that is left, in which each ship is found at a time of its own.
struct Hunt {
    std::array<double, most_kinds> unwounded{};
    std::array<double, most_kinds> longest{};

    Hunt(const inference::Evidence& evidence, std::span<const double> ships) {
        for (int kind = 0; kind < evidence.berth_index().kind_count(); ++kind) {
            const int size = evidence.rules().fleet[kind].size();
            for (const int berth : evidence.live(kind)) {
                if (evidence.struck(berth) == 0) {
                    unwounded.at(kind) += ships[berth];
                    longest.at(kind) += size == 1 ? 1 : 1 / (1.5 * size + 0.3);
                }
            }
        }
    }

    /// The shots until the last ship is found, with one of the kind `found` left out.
    double length(int found) const {
        constexpr int steps = 8;
        const double step = std::ranges::max(longest) / steps;
        double shots = 0;
        for (int at = 0; at < steps; ++at) {
            double all_found = 1;
            for (int kind = 0; kind < most_kinds; ++kind) {
                const double swept = std::min(1.0, (at + 0.5) * step / (longest[kind] + 1));
                const double left = unwounded[kind] - (kind == found ? 1 : 0);
                for (int ship = 0; ship < left; ++ship) {
                    all_found *= 1 - std::min(left - ship, 1.0) * (1 - swept * (1.3 - 0.3 * swept));
                }
            }
            shots += (1 - all_found) * step;
        }
        return shots;
    }
};

}  // namespace

void add_luck(const inference::Evidence& evidence, std::span<const double> ships,
              const bots::ShotTraits& traits, int cell, int found, Luck& luck) {
    const inference::BerthIndex& berth_index = evidence.berth_index();
    const Hunt hunt(evidence, ships);
    const double unwounded = std::accumulate(hunt.unwounded.begin(), hunt.unwounded.end(), 0.0);
    const double smallest = hunt.unwounded[berth_index.kind_count() - 1];
    const std::span<const double> open = traits.chances();
    // The first surprises are the discovery of a ship of each kind.
    enum Surprise {
        wounded_hit = most_kinds,
        sinking,
        water,
        chances_cleared,
        water_by_one_cell,
        hunt_saved,
        surprise_count
    };
    std::array<double, surprise_count> surprises{};
    double chance = 0;
    for (const int berth : berth_index.covering(cell)) {
        if (!evidence.is_live(berth)) {
            continue;
        }
        const double surprise = (berth == found ? 1 : 0) - ships[berth];
        chance += ships[berth];
        if (evidence.struck(berth) > 0) {
            surprises[wounded_hit] += surprise;
            surprises[sinking] +=
                evidence.struck(berth) + 1 == std::ssize(berth_index.cells(berth)) ? surprise : 0;
            continue;
        }
        surprises[berth_index.kind(berth)] += surprise;
        for (const int beside : traits.outline(berth)) {
            const bool cleared = open[beside] > 0;
            surprises[berth_index.cells(berth).size() == 1 ? water_by_one_cell : water] +=
                cleared ? surprise : 0;
            surprises[chances_cleared] += surprise * open[beside];
        }
    }
    const double length = hunt.length(-1);
    for (int kind = 0; kind < berth_index.kind_count(); ++kind) {
        surprises[hunt_saved] += surprises[kind] * (length - hunt.length(kind));
    }
    const auto room =
        static_cast<double>(std::ranges::count_if(open, [](double held) { return held > 0; })) / 100;
    const double scarcity = 1 / (smallest + 1);
    const std::array weights{1.0,
                             scarcity,
                             room,
                             room * scarcity,
                             room * scarcity * scarcity,
                             unwounded - smallest,
                             1 / (unwounded + 1),
                             chance};
    static_assert(surprises.size() * weights.size() == Luck().size());
    for (std::size_t at = 0; at < luck.size(); ++at) {
        luck[at] += surprises[at / weights.size()] * weights[at % weights.size()];
    }
}

}  // namespace seabattle::training
