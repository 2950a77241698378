#include "bots/training/oracle/oracle.hpp"

#include <climits>
#include <cmath>

#include "bots/placers/hiding.hpp"
#include "bots/placers/placer.hpp"
#include "bots/placers/rehearsal.hpp"
#include "bots/priors/equilibrium.hpp"
#include "bots/priors/stirring.hpp"
#include "bots/training/solo.hpp"

namespace seabattle::training {
namespace {

/// Of the mixture. The search fires at any cell that is a tenth likelier than the rest, so a little goes a
/// long way, and more would cost shots against every other fleet.
constexpr double attackers_share = 0.025;
constexpr int searches_a_round = 400;
constexpr int attackers_a_round = 40;
constexpr int built_in_a_round = 40;  // Of `edges`, which the annealing does not find.
constexpr int equilibrium_fleets = 4000;
constexpr double attackers_tilt = 30;
constexpr double doubt =
    0.02;  // Terms a fleet, added to both counts, so that a rare class gets no wild weight.

/// Notes the order in which a shooter searches.
class Watched : public bots::Shooter {
public:
    Watched(bots::Shooter& shooter, bots::SearchOrders& orders) : shooter_(shooter), orders_(orders) {}

    void start_game() override { shooter_.start_game(); }
    void aim(const Board& board, int count, Cells& shots) override { shooter_.aim(board, count, shots); }

    void hear(std::span<const Event> events) override {
        shooter_.hear(events);
        std::vector<Event> for_hider(events.begin(), events.end());
        for (Event& event : for_hider) {
            event.by = 1;
        }
        orders_.hear(for_hider);
    }

private:
    bots::Shooter& shooter_;
    bots::SearchOrders& orders_;
};

/// How often the fleets have a term of each class.
class Census {
public:
    Census(const bots::FleetTerms& terms, const bots::TermClasses& classes)
        : terms_(terms), classes_(classes), counts_(classes.count) {}

    void add(const bots::Layout& layout) {
        ++fleets_;
        for (std::size_t ship = 0; ship < layout.size(); ++ship) {
            terms_.for_each_term(layout, ship, layout[ship], [&](int term) {
                counts_[classes_.of_term[term]] += term < terms_.berth_count() ? 1 : 0.5;
            });
        }
    }

    double mean(int of_class) const { return counts_[of_class] / fleets_; }

private:
    const bots::FleetTerms& terms_;
    const bots::TermClasses& classes_;
    std::vector<double> counts_;
    double fleets_ = 0;
};

class DoubleOracle {
public:
    explicit DoubleOracle(const Rules& rules)
        : hiding_(rules), built_in_(bots::edge_placer(hiding_.terms().rules(), Random(3))) {
        for (bots::Layout& layout : usual_layouts_) {
            usual_.add(layout = hiding_.draw(random_));
        }
    }

    double play_round() {
        const std::vector<bots::SearchOrder> orders = watch_searches();
        bots::Rehearsal rehearsal(terms_.berth_index(), orders);
        const auto misses = [&](const bots::Layout& layout) {
            rehearsal.place(layout);
            return rehearsal.misses();
        };
        double gain = 0;
        for (int attacker = 0; attacker < attackers_a_round; ++attacker) {
            const bots::Layout layout = hiding_.tilted(orders, attackers_tilt, random_, LONG_MAX);
            attackers_.add(layout);
            gain += misses(layout) - misses(random_.pick(usual_layouts_));
        }
        for (int fleet = 0; fleet < built_in_a_round; ++fleet) {
            attackers_.add(terms_.layout_of(built_in_->place()));
        }
        for (int of_class = 0; of_class < classes_.count; ++of_class) {
            const double ratio = (attackers_.mean(of_class) + doubt) / (usual_.mean(of_class) + doubt);
            added_[of_class] = std::log(1 - attackers_share + attackers_share * ratio);
        }
        return gain / attackers_a_round;
    }

    const std::vector<double>& added() const { return added_; }

private:
    /// Each comes twice, turned at random.
    std::vector<bots::SearchOrder> watch_searches() {
        std::vector<double> logs = *bots::equilibrium_logs(terms_);
        for (int term = 0; term < terms_.count(); ++term) {
            logs[term] += added_[classes_.of_term[term]];
        }
        const bots::Weights prior = bots::weights_from_logs(logs);
        const std::unique_ptr<bots::Shooter> shooter =
            quick_shooter(terms_.rules(), prior, Random(random_.next_seed()));
        bots::SearchOrders watcher(terms_.rules());
        Watched watched(*shooter, watcher);
        std::vector<bots::SearchOrder> orders;
        for (int game = 0; game < searches_a_round; ++game) {
            const Fleet fleet = terms_.fleet_of(random_.pick(usual_layouts_));
            watcher.start_game(fleet);
            shots_to_sink(terms_.rules(), watched, fleet);
            const bots::SearchOrder& order = *watcher.end_game(random_);
            orders.push_back(bots::turned_at_random(terms_.rules(), order, random_));
            orders.push_back(bots::turned_at_random(terms_.rules(), order, random_));
        }
        return orders;
    }

    bots::Hiding hiding_;
    const bots::FleetTerms& terms_ = hiding_.terms();
    bots::TermClasses classes_{terms_};
    std::unique_ptr<bots::Placer> built_in_;
    Random random_{4};
    std::vector<bots::Layout> usual_layouts_{equilibrium_fleets};
    Census usual_{terms_, classes_};
    Census attackers_{terms_, classes_};
    std::vector<double> added_ = std::vector<double>(classes_.count);
};

}  // namespace

std::vector<double> double_oracle(const Rules& rules, int rounds, const std::function<void(double)>& report) {
    DoubleOracle oracle(rules);
    for (int round = 0; round < rounds; ++round) {
        report(oracle.play_round());
    }
    return oracle.added();
}

}  // namespace seabattle::training
