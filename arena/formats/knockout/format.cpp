// `run --system knockout`: one loss puts a bot out. The bots are seeded in the order of the plan.

#include <numeric>

#include "arena/formats/knockout/pairing.hpp"
#include "arena/formats/knockout/presentation.hpp"
#include "arena/formats/rounds/format.hpp"

namespace seabattle::formats {
namespace {

class Knockout final : public RoundsFormat {
public:
    std::string_view name() const override { return "knockout"; }

    RoundsOutcome outcome(const model::Plan& plan, const Scoreboard& board) const override {
        RoundsOutcome outcome;
        add_knockout(outcome, plan, board, 0);
        return outcome;
    }

    std::shared_ptr<const report::Presentation> present(const model::Plan& plan,
                                                        const Scoreboard& board) const override {
        return std::make_shared<KnockoutPresentation>(outcome(plan, board));
    }

private:
    bool add_round(model::Plan& plan, const Scoreboard& board) const override {
        std::vector<int> seeds(plan.bots.size());
        std::iota(seeds.begin(), seeds.end(), 0);
        return schedule_knockout(plan, board, 0, seeds);
    }
};

}  // namespace

const contest::Format& knockout_format() {
    static const Knockout format;
    return format;
}

}  // namespace seabattle::formats
