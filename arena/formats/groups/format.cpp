// `run --system groups`: small round robins, and then a knockout.

#include <fmt/format.h>

#include <algorithm>

#include "arena/contest/format_options.hpp"
#include "arena/formats/groups/presentation.hpp"
#include "arena/formats/knockout/pairing.hpp"
#include "arena/formats/rounds/format.hpp"
#include "arena/intake/context.hpp"

namespace seabattle::formats {
namespace {

struct GroupsOptions {
    std::optional<int> groups;
    std::optional<int> advance;  ///< From each group.
};
BOOST_DESCRIBE_STRUCT(GroupsOptions, (), (groups, advance))

class Groups final : public RoundsFormat {
public:
    std::string_view name() const override { return "groups"; }

    std::vector<Option> options() const override {
        return {{"groups", "N", "How many groups there are (default: about four bots to each)"},
                {"advance", "N", "How many bots of each group go on to the knockout (default 2)"}};
    }
    std::vector<std::string> stored_keys() const override { return contest::keys_of<GroupsOptions>(); }

    void read_options(const Arguments& arguments, const games::Game& /*game*/,
                      model::Settings& settings) const override {
        contest::set_options(settings, GroupsOptions{arguments.integer("groups", 1, many),
                                                     arguments.integer("advance", 1, many)});
    }

    void fit_options(const store::Submissions& /*submissions*/, model::Plan& plan) const override {
        const int bots = static_cast<int>(plan.bots.size());
        const int groups = own(plan).groups.value_or(std::clamp(bots / 2, 1, std::max(2, bots / 4)));
        const int advance = own(plan).advance.value_or(bots / groups > 2 || groups == 1 ? 2 : 1);
        if (2 * groups > bots) {
            throw intake::BadField(
                "groups",
                fmt::format("can be at most {}, as {} bots play and a group needs two", bots / 2, bots));
        }
        if (advance > bots / groups || advance * groups < 2) {
            throw intake::BadField(
                "advance",
                fmt::format(
                    "must be from {} to {}, as the knockout needs two bots and the smallest group has {}",
                    groups == 1 ? 2 : 1, bots / groups, bots / groups));
        }
        contest::set_options(plan.settings, GroupsOptions{groups, advance});
    }

    bool is_coherent(const model::Plan& plan) const override {
        const GroupsOptions options = own(plan);
        return RoundsFormat::is_coherent(plan) && options.groups > 0 &&
               options.groups <= std::ssize(plan.bots) && options.advance > 0;
    }

    RoundsOutcome outcome(const model::Plan& plan, const Scoreboard& board) const override {
        RoundsOutcome outcome = stage(plan, board).outcome;
        add_knockout(outcome, plan, board, 1);
        return outcome;
    }

    std::shared_ptr<const report::Presentation> present(const model::Plan& plan,
                                                        const Scoreboard& board) const override {
        return std::make_shared<GroupsPresentation>(outcome(plan, board), stage(plan, board).groups);
    }

private:
    static GroupsOptions own(const model::Plan& plan) {
        return contest::options_of<GroupsOptions>(plan.settings);
    }
    static GroupStage stage(const model::Plan& plan, const Scoreboard& board) {
        return group_stage(plan, board, *own(plan).groups);
    }

    bool add_round(model::Plan& plan, const Scoreboard& board) const override {
        return plan.rounds.empty()
                   ? append(plan, group_round(plan, *own(plan).groups))
                   : schedule_knockout(plan, board, 1,
                                       qualifiers(plan, stage(plan, board).groups, *own(plan).advance));
    }
};

}  // namespace

const contest::Format& groups_format() {
    static const Groups format;
    return format;
}

}  // namespace seabattle::formats
