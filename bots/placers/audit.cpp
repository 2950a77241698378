#include "bots/placers/audit.hpp"

#include <algorithm>
#include <utility>

namespace seabattle::bots {
namespace {

constexpr long audit_work = 10'000'000;  // As Belief::round_cost() counts it.
constexpr double exposure_memory = 0.85;
constexpr int rounds_after_a_loss = 4;

Rules reporting_everything(Rules rules) {
    rules.hit_report = HitReport::cell_and_ship;
    rules.sunk_report = SunkReport::cells;
    return rules;
}

}  // namespace

Audit::Audit(const Rules& rules, const Weights& equilibrium)
    : terms_(reporting_everything(rules)),
      equilibrium_(&equilibrium),
      evidence_(terms_.berth_index()),
      prior_(terms_),
      belief_(terms_.berth_index()),
      classes_(terms_),
      past_exposure_(terms_.berth_count()) {}

Verdict Audit::judge(const Layout& layout, std::span<const Event> events) {
    const inference::BerthIndex& berth_index = terms_.berth_index();
    Random unused(0);
    prior_.start_game({*equilibrium_, 0}, unused);
    evidence_.reset();
    belief_.reset();
    rounds_due_ = rounds_after_a_loss;
    chances_ = best_chances_ = hits_ = 0;
    exposure_.assign(terms_.berth_count(), 0);
    long work = 0;
    for (Event event : events) {
        if (event.target() != 0 || event.type == EventType::damage || work > audit_work) {
            continue;
        }
        event.by = 1 - event.by;
        if (event.type == EventType::shot) {
            const int cell = terms_.rules().index(event.cell);
            const auto hit =
                std::ranges::find_if(layout, [&](int berth) { return berth_index.covers(berth, cell); });
            if (evidence_.spent(cell)) {
                continue;
            }
            if (!evidence_.has_open_clue()) {
                work += rounds_due_ * belief_.round_cost(evidence_);
                judge_shot(cell, hit != layout.end());
            }
            event = {.cell = event.cell};
            if (hit != layout.end()) {
                const bool sinks = evidence_.struck(*hit) + 1 == std::ssize(berth_index.cells(*hit));
                event.result = sinks ? ShotResult::sunk : ShotResult::hit;
                event.kind = berth_index.kind(*hit);
                event.cells = sinks ? terms_.image(*hit, 0) : Cells();
            }
        }
        evidence_.hear({&event, 1});
        rounds_due_ = event.cells.empty() ? rounds_due_ : rounds_after_a_loss;
    }
    return {compare_with_the_past(), best_chances_ > 0 ? 1 - chances_ / best_chances_ : 0, chances_ - hits_};
}

void Audit::judge_shot(int cell, bool is_hit) {
    belief_.update(evidence_, prior_.update(evidence_), std::exchange(rounds_due_, 1));
    const inference::BerthIndex& berth_index = terms_.berth_index();
    const std::span<const double> ships = belief_.ships();
    if (opening_chances_.empty()) {
        opening_chances_.assign(ships.begin(), ships.end());
    }
    std::vector<double> threats(berth_index.kind_count());
    for (const int berth : berth_index.covering(cell)) {
        if (evidence_.is_live(berth)) {
            threats[berth_index.kind(berth)] += ships[berth];
            exposure_[berth] += ships[berth];
            chances_ += ships[berth];
        }
    }
    hits_ += is_hit ? 1 : 0;
    std::vector<double> by_cell(terms_.rules().cell_count());
    for (int kind = 0; kind < berth_index.kind_count(); ++kind) {
        for (const int berth : evidence_.live(kind)) {
            exposure_[berth] -= ships[berth] * threats[kind] / evidence_.unlocated(kind);
            for (const int covered : berth_index.cells(berth)) {
                by_cell[covered] += ships[berth];
            }
        }
    }
    best_chances_ += std::ranges::max(by_cell);
}

// Half of the forecast for a berth is its own past, and half that of its turned images.
std::optional<double> Audit::compare_with_the_past() {
    if (opening_chances_.empty()) {
        return std::nullopt;
    }
    std::vector<double> class_exposure(classes_.count);
    std::vector<double> class_chances(classes_.count);
    for (int berth = 0; berth < terms_.berth_count(); ++berth) {
        class_exposure[classes_.of_term[berth]] += past_exposure_[berth];
        class_chances[classes_.of_term[berth]] += opening_chances_[berth];
    }
    constexpr double least_chance = 1e-3;  // A berth that is hardly ever used says little.
    double sum = 0;
    for (int berth = 0; berth < terms_.berth_count(); ++berth) {
        const int like = classes_.of_term[berth];
        sum += exposure_[berth] *
               (past_exposure_[berth] / (opening_chances_[berth] + least_chance) +
                class_exposure[like] / (class_chances[like] + least_chance)) /
               2;
        past_exposure_[berth] = exposure_memory * past_exposure_[berth] + exposure_[berth];
    }
    const double games = std::exchange(past_games_, exposure_memory * past_games_ + 1);
    return games > 0 ? std::optional(sum / games / terms_.rules().ship_count()) : std::nullopt;
}

}  // namespace seabattle::bots
