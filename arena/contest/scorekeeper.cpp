#include "arena/contest/scorekeeper.hpp"

#include <algorithm>

#include "arena/matches/schedule.hpp"
#include "arena/formats/rounds/systems.hpp"

namespace seabattle::contest {
namespace {

bool is_sequel(const model::Plan& earlier, const model::Plan& later) {
    const auto terms = [](const model::Plan& plan) {
        const model::Settings& settings = plan.settings;
        return std::tie(plan.stages.front(), settings.rules_json, settings.match_length, settings.system,
                        settings.shard);
    };
    // A person's one match is replaced after each game.
    if (terms(earlier) != terms(later) || earlier.bots.size() > later.bots.size() || later.has_person()) {
        return false;
    }
    for (int bot = 0; bot < std::ssize(earlier.bots); ++bot) {
        if (earlier.lasting_name(bot) != later.lasting_name(bot) ||
            earlier.bots[bot].hash != later.bots[bot].hash ||
            earlier.bots[bot].voided != later.bots[bot].voided) {
            return false;
        }
    }
    return true;
}

}  // namespace

Scorekeeper::Scorekeeper(const store::Database& database)
    : plan_(database.plan()), game_(database.game()), summarizer_(plan_, *game_) {
    if (plan_.settings.comparison) {
        comparison_.emplace(*plan_.settings.comparison, plan_.settings.match_length);
    }
}

bool Scorekeeper::can_follow(const store::Database& database) const {
    const std::vector<std::int64_t> stored = database.match_ids();
    return is_whole_ && is_sequel(plan_, database.plan()) &&
           std::ranges::all_of(match_ids_,
                               [&](std::int64_t id) { return std::ranges::binary_search(stored, id); });
}

void Scorekeeper::catch_up(const store::Database& database, const model::MatchVisitor& visit) {
    plan_ = database.plan();
    summarizer_.follow(plan_);
    std::ranges::sort(match_ids_);
    const std::vector<std::int64_t> known = match_ids_;
    const auto is_known = [&](std::int64_t id) { return std::ranges::binary_search(known, id); };
    const auto take = [&](const model::MatchRecord& match) {
        add(plan_, match);
        if (visit) {
            visit(match);
        }
    };
    // Matches are stored as they end, so the new ones lie in a few runs.
    const std::vector<std::int64_t> stored = database.match_ids();
    for (auto from = stored.begin();
         (from = std::find_if_not(from, stored.end(), is_known)) != stored.end();) {
        const auto to = std::find_if(from, stored.end(), is_known);
        database.for_each_match(take, *from, *std::prev(to));
        from = to;
    }
}

void Scorekeeper::add(const model::Plan& plan, const model::MatchRecord& match) {
    is_whole_ = false;
    summarizer_.add(match);
    board_.add(plan, match);
    if (comparison_) {
        comparison_->add(match);
    }
    match_ids_.push_back(match.id);
    is_whole_ = true;
}

report::Results Scorekeeper::results(const store::Database& database) const {
    const model::Plan& plan = database.plan();
    report::Results results{plan, game_, summarizer_.summary(formats::contest_of(plan, board_)),
                            comparison_ ? std::optional(comparison_->result()) : std::nullopt};
    if (!plan.complete) {
        const std::unique_ptr<matches::Schedule> schedule = matches::schedule_of(plan);
        const matches::Share share = schedule->share(plan.settings.shard);
        results.games_scheduled =
            share.games - schedule->remainder(plan, share, database.match_ids()).games_not_due;
    }
    return results;
}

}  // namespace seabattle::contest
