#include "arena/formats/round_robin/format.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/formats/rated_presentation.hpp"
#include "arena/formats/round_robin/options.hpp"
#include "arena/formats/round_robin/schedule.hpp"
#include "arena/report/bot_tables.hpp"
#include "arena/report/findings.hpp"
#include "arena/support/hash.hpp"
#include "protocol/text.hpp"

namespace seabattle::formats {
namespace {

std::optional<int> gauntlet_of(const model::Plan& plan) {
    const std::optional<std::string> name = round_robin_options(plan.settings).gauntlet;
    return name ? std::optional<int>(std::ranges::find(plan.bots, *name, &model::Entrant::name) -
                                     plan.bots.begin())
                : std::nullopt;
}

class RoundRobinPresentation final : public RatedPresentation {
public:
    /// `challenger` plays in every game: the bot of a gauntlet, or a person.
    RoundRobinPresentation(RoundRobinOptions options, std::optional<int> challenger)
        : options_(std::move(options)), challenger_(challenger) {}

    report::Headline headline(const report::Results& results) const override {
        const std::optional<model::Shard>& shard = results.plan.settings.shard;
        if (shard && shard->count > 1 && results.summary.games > 0) {
            return {fmt::format("This is only shard {}/{}", shard->index, shard->count),
                    ". Merge all the shards for the result."};
        }
        return challenger_ ? report::score_headline(results, *challenger_) : report::rating_headline(results);
    }

    std::optional<std::array<int, 2>> rivals(const report::Results& results) const override {
        return challenger_ && results.plan.bots.size() > 2 ? std::nullopt
                                                           : RatedPresentation::rivals(results);
    }

    std::vector<report::TableGroup> page_tables(const report::Results& results) const override {
        return challenger_ ? std::vector<report::TableGroup>{{"challenge", "", {challenge_table(results)}}}
                           : std::vector<report::TableGroup>();
    }

    std::vector<report::Table> short_tables(const report::Results& results) const override {
        if (!challenger_) {
            return RatedPresentation::short_tables(results);
        }
        report::Table table = challenge_table(results);
        table.title = "Its wins and losses against each";
        for (report::Column& column : table.columns) {
            const bool is_shown = column.key == "opponent" || column.key == "wins" || column.key == "losses";
            column.audience = is_shown ? report::Audience::anyone : report::Audience::organiser;
        }
        return {table};
    }

    std::optional<int> champion(const report::Results& results) const override {
        return options_.gauntlet || results.plan.settings.shard ? std::nullopt : report::sole_winner(results);
    }

    std::vector<std::string> description(const report::Results& results) const override {
        std::vector<std::string> parts;
        if (options_.gauntlet) {
            parts.push_back("gauntlet of " + printable(*round_robin_options(results.plan.settings).gauntlet));
        }
        if (const std::optional<model::Shard>& shard = results.plan.settings.shard) {
            parts.push_back(fmt::format("shard {}/{}", shard->index, shard->count));
        }
        return parts;
    }

    std::string progress(const report::Results& /*results*/, const std::string& played,
                         const std::string& scheduled) const override {
        return fmt::format("{} of {}{}", played, options_.curve_precision ? "at most " : "", scheduled);
    }

    double side_confidence() const override {
        return options_.curve_precision.value_or(CurvePrecision{0, stats::usual_confidence}).confidence;
    }

private:
    report::Table challenge_table(const report::Results& results) const {
        report::Table table = report::opponents_table(results, *challenger_);
        table.key = "challenge";
        table.title = "Against each opponent";
        for (report::Column& column : table.columns) {
            column.audience = report::Audience::anyone;
        }
        return table;
    }

    RoundRobinOptions options_;
    std::optional<int> challenger_;
};

class RoundRobinDirector final : public contest::Director {
public:
    RoundRobinDirector(const RoundRobinOptions& options, const games::Game& game) {
        if (options.curve_precision) {
            curves_.emplace(game, *options.curve_precision);
        }
    }

    std::unique_ptr<Director> clone() const override { return std::make_unique<RoundRobinDirector>(*this); }

    void add(const model::Plan& /*plan*/, const model::MatchRecord& match) override {
        if (curves_) {
            curves_->add(match);
        }
    }

    bool is_decided() const override { return curves_ && curves_->finished(); }

    bool schedule_next(model::Plan& plan, std::int64_t left_over) const override {
        plan.postponed = curves_ ? 0 : left_over;
        return false;
    }

    std::string status(const model::Plan& /*plan*/) const override { return reach(); }

    std::string closing_warning() const override {
        return !curves_ || is_decided() ? ""
                                        : fmt::format(
                                              "warning: --games ran out before the precision was reached "
                                              "({}); resume with a larger --games",
                                              reach());
    }

    std::shared_ptr<const report::Presentation> present(const model::Plan& plan) const override {
        return std::make_shared<RoundRobinPresentation>(round_robin_options(plan.settings),
                                                        plan.has_person() ? 0 : gauntlet_of(plan));
    }

private:
    std::string reach() const {
        return curves_ && curves_->half_width() ? fmt::format("means within ± {:.3g}", *curves_->half_width())
                                                : "";
    }

    std::optional<CurveTest> curves_;
};

}  // namespace

bool RoundRobin::is_coherent(const model::Plan& plan) const {
    const double confidence =
        round_robin_options(plan.settings).curve_precision.value_or(CurvePrecision()).confidence;
    return Format::is_coherent(plan) && gauntlet_of(plan) < std::ssize(plan.bots) && confidence > 0 &&
           confidence < 1;
}

std::string RoundRobin::why_not(contest::Change change, const model::Plan& plan) const {
    using enum contest::Change;
    // Shards must agree with each other, and an early stop needs every match.
    if (change == withdrawal && plan.settings.shard) {
        return "nobody can be withdrawn from a shard; merge the shards, and withdraw from the result";
    }
    if (change == withdrawal) {
        return stops_early(plan)
                   ? "nobody can be withdrawn from a comparison, or a run that stops at a precision"
                   : "";
    }
    if (change == shards) {
        return stops_early(plan) ? "no shard of a run that stops early sees all the games" : "";
    }
    if (plan.has_person()) {
        return "the games that `play` saved cannot be extended; play more into a new --out";
    }
    if (plan.settings.shard) {
        return "a shard cannot be extended; merge the shards, and extend the result";
    }
    return change == more_bots && stops_early(plan) ? "--add does not go with a run that stops at a precision"
                                                    : "";
}

void RoundRobin::after_extension(model::Plan& plan, const model::Plan& before) const {
    // A finished tournament's seed has been published.
    const std::string seed = plan.random_seed ? random_token() : plan.stages.front().seed;
    const int old_count = static_cast<int>(before.bots.size());
    if (plan.settings.games > before.settings.games) {
        plan.stages.push_back({seed, 0, old_count, before.settings.games, plan.settings.games});
    }
    if (plan.bots.size() > before.bots.size()) {
        plan.stages.push_back({seed, old_count, static_cast<int>(plan.bots.size()), 0, plan.settings.games});
    }
}

bool RoundRobin::stops_early(const model::Plan& plan) const {
    return round_robin_options(plan.settings).curve_precision.has_value();
}

std::unique_ptr<matches::Schedule> RoundRobin::schedule(const model::Plan& plan) const {
    return std::make_unique<RoundRobinSchedule>(plan, gauntlet_of(plan));
}

std::unique_ptr<contest::Director> RoundRobin::director(const model::Plan& plan,
                                                        const games::Game& game) const {
    return std::make_unique<RoundRobinDirector>(round_robin_options(plan.settings), game);
}

const contest::Format& round_robin_format() {
    static const RoundRobin format;
    return format;
}

}  // namespace seabattle::formats
