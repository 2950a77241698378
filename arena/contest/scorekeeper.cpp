#include "arena/contest/scorekeeper.hpp"

#include <algorithm>

namespace seabattle::contest {
namespace {

bool is_sequel(const model::Plan& earlier, const model::Plan& later) {
    const auto terms = [](const model::Plan& plan) {
        const model::Settings& settings = plan.settings;
        return std::tie(plan.stages.front(), settings.rules_json, settings.match_length, settings.format,
                        settings.shard, plan.closed_at_match);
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
    : plan_(database.plan()),
      game_(database.game()),
      summarizer_(plan_, *game_),
      director_(format_of(database).director(plan_, *game_)) {}

Scorekeeper::Scorekeeper(const Scorekeeper& other)
    : plan_(other.plan_),
      game_(other.game_),
      summarizer_(other.summarizer_),
      director_(other.director_->clone()),
      match_ids_(other.match_ids_),
      game_seconds_(other.game_seconds_),
      is_whole_(other.is_whole_) {}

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
    director_->add(plan, match);
    match_ids_.push_back(match.id);
    for (const int seat : {0, 1}) {
        const model::Usage& usage = match.usage[seat];
        game_seconds_[match.bots[seat]] = 1e-9 * (usage.total_ns + usage.startup_ns) / match.games.size();
    }
    is_whole_ = true;
}

std::optional<double> Scorekeeper::game_seconds(int bot) const {
    return game_seconds_.contains(bot) ? std::optional(game_seconds_.at(bot)) : std::nullopt;
}

report::Results Scorekeeper::results(const store::Database& database) const {
    const model::Plan& plan = database.plan();
    const Format& format = format_of(database);
    const std::shared_ptr<const report::Presentation> presentation = director_->present(plan);
    report::Results results{plan, game_,
                            summarizer_.summary(presentation->places(), presentation->games_to_count()),
                            presentation, std::string(format.system())};
    results.is_being_played = database.is_played_elsewhere();
    results.last_game_at = database.last_game_at();
    results.resume_command = format.resume_command();
    for (const Format* any : all_formats()) {
        std::ranges::move(any->stored_keys(), std::back_inserter(results.option_keys));
    }
    if (!plan.complete) {
        const std::unique_ptr<matches::Schedule> schedule = format.schedule(plan);
        const matches::Share share = schedule->share(plan.settings.shard);
        results.games_scheduled =
            share.games - schedule->remainder(plan, share, database.match_ids()).games_not_due;
    }
    return results;
}

}  // namespace seabattle::contest
