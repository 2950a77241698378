#include "arena/report/presentation.hpp"

#include <fmt/format.h>

#include "arena/report/findings.hpp"
#include "arena/report/leaderboard_json.hpp"
#include "arena/report/report.hpp"
#include "arena/report/table.hpp"
#include "protocol/text.hpp"

namespace seabattle::report {

std::string Presentation::progress(const Results& results, const std::string& played,
                                   const std::string& scheduled) const {
    return fmt::format("Not finished: round {}, {} of the {} scheduled so far",
                       std::max<std::size_t>(results.plan.rounds.size(), 1), played, scheduled);
}

std::string Presentation::headline(const Results& results) const {
    return rating_headline(results);
}

std::vector<Table> Presentation::tables(const Results& /*results*/) const {
    return {};
}

std::vector<TableGroup> Presentation::page_tables(const Results& /*results*/) const {
    return {};
}

Table Presentation::assessment(const Results& /*results*/) const {
    return {};
}

Json Presentation::rounds_json(const Results& results) const {
    Json round = empty_round_json(1, "All games");
    round["pairings"] = pairings_json(results);
    return Json::array({std::move(round)});
}

std::string Presentation::text(const Results& results, const fs::path& folder, Style style) const {
    return leaderboard_text(results, folder, style);
}

Json Presentation::json(const Results& results) const {
    return leaderboard_json(results);
}

Ending Presentation::ending(const Results& /*results*/, const fs::path& folder,
                            bool /*was_interrupted*/) const {
    return {true, {"Results are in " + printable(folder.string())}};
}

}  // namespace seabattle::report
