#include "arena/report/presentation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/report/bot_tables.hpp"
#include "arena/report/findings.hpp"
#include "arena/report/leaderboard_json.hpp"
#include "arena/report/report.hpp"
#include "arena/report/table.hpp"
#include "protocol/text.hpp"

namespace seabattle::report {

std::string Presentation::progress(const Results& /*results*/, const std::string& played,
                                   const std::string& scheduled) const {
    return fmt::format("{} of the {} scheduled so far", played, scheduled);
}

std::string Presentation::idle_text(const Results& results) const {
    const std::int64_t postponed = results.plan.postponed;
    return counted(results.summary.games_played(), "game") +
           (postponed == 0 ? "" : ", without those that wait for a bot to come back");
}

Headline Presentation::how_won(const Results& results, int /*champion*/) const {
    return {"has the best rating", lead_of_first(results)};
}

Headline Presentation::headline(const Results& results) const {
    return rating_headline(results);
}

std::optional<std::array<int, 2>> Presentation::rivals(const Results& results) const {
    const std::vector<stats::Rating>& ranked = results.summary.ratings.ranked;
    return ranked.empty() || !ranked[0].lead ? std::nullopt
                                             : std::optional(std::array{ranked[0].bot, ranked[1].bot});
}

std::string Presentation::standing_of(const Results& results, int bot) const {
    const std::vector<stats::Rating>& ranked = results.summary.ratings.ranked;
    return champion(results) == bot
               ? "is the champion"
               : fmt::format("is ranked {} of {}", std::ranges::find(ranked, bot, &stats::Rating::bot)->rank,
                             ranked.size());
}

std::optional<BracketRound> Presentation::round_in_play(const Results& results) const {
    const stats::Summary& summary = results.summary;
    if (results.plan.complete || results.plan.bots.size() != 2 || summary.pairings.empty()) {
        return std::nullopt;
    }
    BracketPairing pairing{.remark = "after " + counted(summary.games, "game")};
    for (const int bot : {0, 1}) {
        pairing.sides[bot] = {results.plan.bots[bot].name,
                              fmt::format("{}", summary.pairings[0].seen_by(bot).score.part())};
    }
    return BracketRound{"", {pairing}};
}

std::vector<Table> Presentation::short_tables(const Results& results) const {
    return {short_standings(results)};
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
