#include "arena/service/report.hpp"

#include <system_error>

#include "arena/report/report.hpp"

namespace seabattle::service {

Standings report_tournament(const fs::path& folder) {
    return publish(store::Database::open_to_read(folder));
}

Standings publish(const store::Database& database) {
    stats::Summarizer summarizer(database.plan(), *database.game());
    const model::Settings& settings = database.plan().settings;
    std::optional<stats::ComparisonTest> comparison;
    if (settings.comparison) {
        comparison.emplace(*settings.comparison, settings.match_length);
    }
    database.for_each_match([&](const model::MatchRecord& match) {
        summarizer.add(match);
        if (comparison) {
            comparison->add(match);
        }
    });
    return publish(database, summarizer, comparison);
}

Standings publish(const store::Database& database, const stats::Summarizer& summarizer,
                  const std::optional<stats::ComparisonTest>& comparison) {
    Standings standings{database.folder(),
                        {database.plan(), database.game(), summarizer.summary(),
                         comparison ? std::optional(comparison->result()) : std::nullopt}};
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
