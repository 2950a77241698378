#include "arena/contest/standings.hpp"

#include <fmt/format.h>

#include <system_error>

#include "arena/contest/scorekeeper.hpp"
#include "arena/intake/line_up.hpp"
#include "arena/report/presentation.hpp"
#include "arena/report/report.hpp"

namespace seabattle::contest {

Standings report_tournament(const fs::path& folder) {
    return publish(store::Database::open_to_read(folder));
}

report::Results anchored(const store::Submissions& submissions, report::Results results,
                         const std::optional<std::string>& anchor) {
    model::Plan& plan = results.plan;
    const std::optional<int> bot = intake::entrant_named(submissions, plan.bots, "anchor", anchor);
    if (!bot) {
        return results;
    }
    plan.settings.anchor = bot;
    if (stats::anchor_of(plan) != bot || results.summary.bots[*bot].games() == 0) {
        throw intake::BadField("anchor", "names a bot that has no rating in this tournament");
    }
    stats::Ranking ranking = stats::ranking_of(plan);
    ranking.previous = stats::previous_versions(plan);
    ranking.places = results.presentation->places();
    ranking.games_to_count = results.presentation->games_to_count();
    results.summary.ratings =
        stats::rate(static_cast<int>(plan.bots.size()), results.summary.pairings, bot, ranking);
    return results;
}

report::Results sum_up(const store::Database& database, const model::MatchVisitor& visit) {
    Scorekeeper keeper(database);
    keeper.catch_up(database, visit);
    return keeper.results(database);
}

Standings publish(const store::Database& database, report::Results results) {
    Standings standings{database.folder(), std::move(results)};
    const auto found = [&](std::optional<model::MatchRecord> match, const char* what, std::int64_t id) {
        if (!match) {
            database.refuse_damaged(fmt::format("{} {} is missing", what, id));
        }
        return *std::move(match);
    };
    const report::StoredMatches matches{
        [&](std::int64_t game) { return found(database.match_of_game(game), "game", game); },
        [&](std::int64_t id) {
            std::optional<model::MatchRecord> match;
            database.for_each_match([&](const model::MatchRecord& stored) { match = stored; }, id, id);
            return found(std::move(match), "match", id);
        },
        database.match_ids()};
    try {
        report::write_reports(database.folder(), standings.results, matches);
    } catch (const std::system_error&) {
        standings.write_failure = std::current_exception();
    }
    return standings;
}

}  // namespace seabattle::contest
