#include "arena/contest/standings.hpp"

#include <system_error>

#include "arena/contest/scorekeeper.hpp"
#include "arena/report/report.hpp"

namespace seabattle::contest {

Standings report_tournament(const fs::path& folder) {
    return publish(store::Database::open_to_read(folder));
}

report::Results sum_up(const store::Database& database, const model::MatchVisitor& visit) {
    Scorekeeper keeper(database);
    keeper.catch_up(database, visit);
    return keeper.results(database);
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

}  // namespace seabattle::contest
