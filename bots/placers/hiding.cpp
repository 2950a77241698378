#include "bots/placers/hiding.hpp"

#include <algorithm>

#include "bots/inference/arithmetic.hpp"
#include "bots/placers/rehearsal.hpp"
#include "bots/priors/equilibrium.hpp"
#include "bots/priors/stirring.hpp"
#include "protocol/perimeter.hpp"

namespace seabattle::bots {
namespace {

constexpr double tilt_to_pack = 2;

/// With many more, so few packings are left that a shooter can learn them.
constexpr int draws_for_a_first_fleet = 4;

}  // namespace

Hiding::Hiding(const Rules& rules)
    : terms_(rules),
      sampler_(rules),
      weights_(weights_from_logs(equilibrium_logs(terms_).value_or(std::vector<double>()))) {}

Layout Hiding::draw(Random& random) const {
    return bots::draw(terms_, weights_, sampler_, random);
}

int Hiding::cells_closed(const Layout& layout) const {
    const inference::BerthIndex& berth_index = terms_.berth_index();
    CellSet closed;
    for (const int berth : layout) {
        if (berth_index.cells(berth).size() > 1) {
            berth_index.berths().block(berth_index.place(berth), closed);
        }
    }
    return closed.size();
}

Layout Hiding::draw_first(Random& random) const {
    std::vector<Layout> drawn(
        is_like_preset(terms_.rules(), "classic") && !terms_.rules().blind() ? draws_for_a_first_fleet : 1);
    std::ranges::generate(drawn, [&] { return draw(random); });
    return std::ranges::min(drawn, {}, [&](const Layout& layout) { return cells_closed(layout); });
}

// Metropolis's rule, on moves that the equilibrium proposes.
Layout Hiding::tilted(std::span<const SearchOrder> orders, double tilt, Random& random, long work) const {
    // Moving one ship at a time seldom finds a tight packing, and soon leaves one that does not pay.
    const bool packs = terms_.rules().touching != Touching::any && tilt >= tilt_to_pack && random.chance(0.5);
    Layout layout = packs ? terms_.layout_of(perimeter_fleet(sampler_, random)) : draw(random);
    Rehearsal rehearsal(terms_.berth_index(), orders);
    rehearsal.place(layout);
    double misses = rehearsal.misses();
    const long steps = std::clamp<long>(work / std::max<long>(1, rehearsal.cost()), 100, 1500);
    for (long step = 0; step < steps; ++step) {
        const std::size_t ship = random.below(layout.size());
        const int berth = redraw(terms_, weights_, layout, ship, random);
        if (berth == layout[ship]) {
            continue;
        }
        rehearsal.move(ship, berth);
        const double after = rehearsal.misses();
        const double cooling = 2 - static_cast<double>(step) / static_cast<double>(steps);
        if (random.chance(inference::exp_of((after - misses) * tilt / cooling))) {
            layout[ship] = berth;
            misses = after;
        } else {
            rehearsal.move(ship, layout[ship]);
        }
    }
    return layout;
}

}  // namespace seabattle::bots
