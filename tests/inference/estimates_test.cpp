#include <algorithm>
#include <cmath>

#include "arena/games/battleship/waters.hpp"
#include "bots/inference/belief.hpp"
#include "bots/inference/explain_damage.hpp"
#include "bots/inference/posterior.hpp"
#include "protocol/fleet_sampler.hpp"
#include "tests/support/catch.hpp"

namespace seabattle {
namespace {

using namespace inference;

double worst_error(const Posterior& estimate, const Posterior& truth) {
    double worst = 0;
    for (std::size_t cell = 0; cell < truth.covering.size(); ++cell) {
        worst = std::max(
            worst, std::abs(estimate.covering[cell] / estimate.fleets - truth.covering[cell] / truth.fleets));
    }
    return worst;
}

/// Fires at `shots` random cells of a random fleet, in salvos as the rules say.
void shoot_at_random(Evidence& evidence, int shots, Random& random) {
    const Rules& rules = evidence.rules();
    games::Waters waters(rules, 1);
    waters.place(FleetSampler(rules).sequential(random));
    Cells cells;
    for (int index = 0; index < rules.cell_count(); ++index) {
        cells.push_back(rules.cell(index));
    }
    random.shuffle(cells);
    std::vector<Event> events;
    for (int fired = 0; fired < shots; fired += rules.shots) {
        waters.land(std::span(cells).subspan(fired, rules.shots), events);
    }
    evidence.reset();
    evidence.hear(events);
}

}  // namespace

TEST_CASE("the belief is near the exact posterior") {
    const std::string preset = GENERATE("classic", "american");
    const BerthIndex berth_index(*find_preset(preset));
    const std::vector<double> flat(berth_index.berth_count(), 1);
    Evidence evidence(berth_index);
    Random random(3);
    constexpr int positions = 20;
    double error = 0;
    for (int position = 0; position < positions; ++position) {
        shoot_at_random(evidence, 25, random);
        Belief belief(berth_index,
                      preset == "classic" ? Belief::Damage::believed : Belief::Damage::set_aside);
        belief.update(evidence, flat, 8);
        std::vector<double> ships(belief.ships().begin(), belief.ships().end());
        if (preset == "american") {
            REQUIRE(explain_damage(evidence, belief.ships(), 100'000'000, ships));
        }
        error += worst_error(posterior_from(evidence, 1, ships), count_exactly(evidence).value()) / positions;
    }
    CAPTURE(preset);
    CHECK(error < 0.05);
}

TEST_CASE("sampling is near the exact posterior") {
    const BerthIndex berth_index(*find_preset(GENERATE("classic", "american")));
    Evidence evidence(berth_index);
    Random random(4);
    shoot_at_random(evidence, 20, random);
    const Posterior truth = count_exactly(evidence).value();
    const Posterior sampled = sample_fleets(evidence, 5'000'000);
    CHECK(sampled.fleets == Approx(truth.fleets).epsilon(0.06));
    CHECK(worst_error(sampled, truth) < 0.04);
    CHECK(sampled.effective_samples > 1000);
}

TEST_CASE("blind salvos are sampled, and the chances add up to the fleet") {
    const BerthIndex berth_index(*find_preset("salvo"));
    Evidence evidence(berth_index);
    Random random(5);
    shoot_at_random(evidence, 30, random);
    const Posterior sampled = sample_fleets(evidence, 3'000'000);
    double cells = 0;
    for (const double covering : sampled.covering) {
        cells += covering / sampled.fleets;
    }
    CHECK(cells == Approx(20));
}

TEST_CASE("a fleet with one way to fit is counted exactly") {
    const BerthIndex berth_index(Rules{.width = 9, .height = 9, .fleet = {{"dinghy", 25, {{0, 0}}}}});
    const Posterior posterior = infer(Evidence(berth_index));
    CHECK(posterior.exact);
    CHECK(posterior.fleets == 1);
}

}  // namespace seabattle
