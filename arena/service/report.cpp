#include "arena/service/report.hpp"

#include <system_error>

#include "arena/pairing/pairer.hpp"
#include "arena/pairing/systems.hpp"
#include "arena/report/report.hpp"

namespace seabattle::service {

Standings report_tournament(const fs::path& folder) {
    return publish(store::Database::open_to_read(folder));
}

void Scorekeeper::add(const model::MatchRecord& match) {
    summarizer_.add(match);
    board_.add(database_.plan(), match);
}

report::Results Scorekeeper::results(const std::optional<stats::ComparisonTest>& comparison) const {
    const model::Plan& plan = database_.plan();
    report::Results results{plan, database_.game(), summarizer_.summary(pairing::contest_of(plan, board_)),
                            comparison ? std::optional(comparison->result()) : std::nullopt};
    if (!plan.complete) {
        const std::unique_ptr<pairing::Pairer> pairer = pairing::pairer_for(plan);
        const pairing::Share share = pairer->share(plan.settings.shard);
        results.games_scheduled =
            share.games - pairer->remainder(plan, share, database_.match_ids()).games_not_due;
    }
    return results;
}

report::Results sum_up(const store::Database& database, const model::MatchVisitor& visit) {
    Scorekeeper keeper(database);
    const model::Settings& settings = database.plan().settings;
    std::optional<stats::ComparisonTest> comparison;
    if (settings.comparison) {
        comparison.emplace(*settings.comparison, settings.match_length);
    }
    database.for_each_match([&](const model::MatchRecord& match) {
        keeper.add(match);
        if (comparison) {
            comparison->add(match);
        }
        if (visit) {
            visit(match);
        }
    });
    return keeper.results(comparison);
}

Standings publish(const store::Database& database, report::Results results) {
    Standings standings{database.folder(), std::move(results)};
    try {
        report::write_reports(database.folder(), standings.results, [&](std::int64_t game) {
            std::optional<model::MatchRecord> match = database.match_of_game(game);
            if (!match) {
                database.refuse_damaged("game " + std::to_string(game) + " is missing");
            }
            return *std::move(match);
        });
    } catch (const std::system_error&) {
        standings.write_failure = std::current_exception();
    }
    return standings;
}

}  // namespace seabattle::service
