#include "arena/formats/rounds/presentation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "arena/report/bot_tables.hpp"
#include "arena/report/findings.hpp"
#include "arena/report/leaderboard_json.hpp"
#include "protocol/text.hpp"

namespace seabattle::formats {
namespace {

Json name_or_null(const model::Plan& plan, int bot) {
    return bot == model::nobody ? Json() : Json(plan.bots[bot].name);
}

Json result_json(const model::Plan& plan, const PairingResult& pairing,
                 const std::vector<std::size_t>& ranks) {
    constexpr std::array<const char*, 5> decisions{"pending", "games", "level", "seeding", "walkover"};
    const auto [a, b] = std::ranges::minmax(pairing.bots, {}, [&](int bot) { return ranks[bot]; });
    Json json = pairing.has_games()
                    ? report::head_to_head_json(plan, pairing.results.seen_by(a))
                    : Json{{"a", plan.bots[a].name}, {"b", plan.bots[b].name}, {"void", pairing.is_void}};
    json["title"] = text_or_null(pairing.title);
    json["winner"] = name_or_null(plan, pairing.winner);
    json["decision"] = decisions.at(static_cast<std::size_t>(pairing.decision));
    if (pairing.has_games()) {
        json["extra_games"] = pairing.extra_games;
        json["within_luck"] = pairing.is_within_luck();
    }
    return json;
}

}  // namespace

std::optional<int> RoundsPresentation::champion(const report::Results& results) const {
    return report::sole_winner(results);
}

report::Headline RoundsPresentation::how_won(const report::Results& results, int champion) const {
    return rounds().empty() ? Presentation::how_won(results, champion) : victory(results, champion);
}

report::Headline RoundsPresentation::headline(const report::Results& results) const {
    if (rounds().empty()) {
        return report::rating_headline(results);
    }
    const auto won_by = [&](int bot) { return victory(results, bot).after(name_or_dash(results.plan, bot)); };
    if (!results.plan.complete) {
        // Only third place may be left to play for.
        const RoundResults& last = rounds().back();
        const int finalist = last.in_bracket == 1 ? last.pairings.front().winner : model::nobody;
        return finalist != model::nobody && results.plan.bots[finalist].is_ranked()
                   ? won_by(finalist)
                   : report::Headline{last.title, fmt::format(": {}.", course_so_far(results))};
    }
    const std::optional<int> winner = champion(results);
    return winner ? won_by(*winner)
                  : report::Headline{"There is no champion",
                                     ": the best placed of the bots that are left are level."};
}

bool RoundsPresentation::is_open(const PairingResult& pairing) const {
    return pairing.decision == Decision::pending || (pairing.decision == Decision::draw && needs_winners());
}

std::string RoundsPresentation::course_so_far(const report::Results& results) const {
    std::vector<PairingResult> pairings = rounds().back().pairings;
    std::erase_if(pairings, [](const PairingResult& pairing) { return pairing.decision == Decision::bye; });
    const std::int64_t open =
        std::ranges::count_if(pairings, [&](const PairingResult& pairing) { return is_open(pairing); });
    if ((pairings.size() == 1 || rounds().back().in_bracket == 1) && open > 0 && is_open(pairings[0])) {
        return fmt::format("{} against {} is not decided yet",
                           name_or_dash(results.plan, pairings[0].bots[0]),
                           name_or_dash(results.plan, pairings[0].bots[1]));
    }
    return fmt::format("{} of {} decided", std::ssize(pairings) - open,
                       counted(std::ssize(pairings), "pairing"));
}

std::optional<std::array<int, 2>> RoundsPresentation::rivals(const report::Results& results) const {
    return results.plan.complete ? Presentation::rivals(results) : std::nullopt;
}

std::optional<report::BracketRound> RoundsPresentation::round_in_play(const report::Results& results) const {
    if (results.plan.complete || rounds().empty()) {
        return std::nullopt;
    }
    RoundResults round = rounds().back();
    std::erase_if(round.pairings,
                  [](const PairingResult& pairing) { return pairing.decision == Decision::bye; });
    // Those that are under way come first, and those that are over last, but a final stays at the top.
    if (round.in_bracket != 1) {
        std::ranges::stable_sort(round.pairings, {}, [&](const PairingResult& pairing) {
            return std::pair(!is_open(pairing), pairing.games_played == 0);
        });
    }
    return listed_round(results.plan, round);
}

bool RoundsPresentation::can_still_win(int bot) const {
    const RoundResults& last = rounds().back();
    return std::ranges::any_of(
        std::span(last.pairings).first(last.in_bracket), [&](const PairingResult& pairing) {
            return std::ranges::count(pairing.bots, bot) > 0 && (pairing.winner == bot || is_open(pairing));
        });
}

std::vector<report::Table> RoundsPresentation::short_tables(const report::Results& results) const {
    if (rounds().empty()) {
        return Presentation::short_tables(results);
    }
    report::Table running{"running", "Still in the running", {report::bot_column}};
    report::Table out{"out", "Out of the running", {report::bot_column}};
    if (!results.plan.complete) {
        for (const stats::Rating& rating : results.summary.ratings.ranked) {
            (can_still_win(rating.bot) ? running : out)
                .rows.push_back({"", {name_or_dash(results.plan, rating.bot)}});
        }
    }
    // It is over, or all who could win have been withdrawn and the best placed of the rest will be the
    // champion.
    if (running.rows.empty()) {
        return {report::BotTable("standings", "Places", results).take()};
    }
    return out.rows.empty() ? std::vector{running} : std::vector{running, out};
}

Json RoundsPresentation::rounds_json(const report::Results& results) const {
    Json list = Json::array();
    const std::vector<std::size_t> ranks = results.summary.ratings.ranks();
    for (const RoundResults& round : rounds()) {
        Json& json = list.emplace_back(report::empty_round_json(list.size() + 1, round.title));
        for (const PairingResult& pairing : round.pairings) {
            if (pairing.decision != Decision::bye) {
                json[pairing.has_games() ? "pairings" : "unplayed"].push_back(
                    result_json(results.plan, pairing, ranks));
            } else if (pairing.winner != model::nobody) {
                json["byes"].push_back(name_or_null(results.plan, pairing.winner));
            }
        }
    }
    return list;
}

std::vector<report::Table> round_tables(const model::Plan& plan, std::span<const RoundResults> rounds) {
    using report::Audience;
    using report::Role;
    std::vector<report::Table> tables;
    for (const RoundResults& round : rounds) {
        report::Table table{"round",
                            round.title,
                            {report::bot_column,
                             {"opponent", "Against", Role::opponent, Audience::anyone},
                             {"score", "Score", Role::text, Audience::anyone},
                             {"remark", "", Role::text, Audience::anyone}}};
        for (const PairingResult& pairing : round.pairings) {
            const int side = pairing.winner == pairing.bots[1] ? 1 : 0;
            std::vector<std::string> remarks{pairing.title == round.title ? "" : pairing.title,
                                             pairing_remark(pairing)};
            std::erase(remarks, "");
            if (std::ranges::max(pairing.bots) != model::nobody) {
                table.rows.push_back(
                    {"",
                     {name_or_dash(plan, pairing.bots[side]), name_or_dash(plan, pairing.bots[1 - side]),
                      pairing.has_games()
                          ? points_scored(pairing, side) + " to " + points_scored(pairing, 1 - side)
                          : "",
                      fmt::format("{}", fmt::join(remarks, ", "))}});
            }
        }
        if (!table.rows.empty()) {
            tables.push_back(std::move(table));
        }
    }
    return tables;
}

report::BracketPairing bracket_pairing(const model::Plan& plan, const PairingResult& pairing,
                                       bool is_paired) {
    report::BracketPairing drawn{{}, pairing.decision == Decision::bye, "", pairing.title};
    if (is_paired) {
        drawn.remark = pairing.decision != Decision::pending || pairing.is_void ? pairing_remark(pairing)
                       : pairing.games_played == 0
                           ? "to be played"
                           : fmt::format("after {} of {}", with_commas(pairing.games_played),
                                         counted(pairing.games_due, "game"));
    }
    for (const int side : {0, 1}) {
        if (const int bot = pairing.bots[side]; bot != model::nobody) {
            const model::Entrant& entrant = plan.bots[bot];
            drawn.sides[side] = {entrant.name, points_scored(pairing, side),
                                 bot == pairing.winner && !entrant.voided, entrant.withdrawn};
        }
    }
    if (const auto left = std::ranges::count(drawn.sides, true, &report::BracketSide::is_withdrawn);
        left > 0) {
        drawn.remark = fmt::format("{} withdrawn{}{}", left == 1 ? "one" : "both",
                                   drawn.remark.empty() ? "" : "; ", drawn.remark);
    }
    return drawn;
}

report::BracketRound listed_round(const model::Plan& plan, const RoundResults& round) {
    report::BracketRound listed{round.title};
    for (const PairingResult& pairing : round.pairings) {
        if (std::ranges::max(pairing.bots) != model::nobody) {
            listed.pairings.push_back(bracket_pairing(plan, pairing, true));
        }
    }
    return listed;
}

std::string name_or_dash(const model::Plan& plan, int bot) {
    return bot == model::nobody ? "-" : printable(plan.bots[bot].name);
}

std::string points_figure(double points) {
    return fmt::format("{}", points);
}

std::string points_scored(const PairingResult& pairing, int side) {
    return pairing.has_games() ? points_figure(pairing.results.seen_by(pairing.bots[side]).score.part()) : "";
}

std::string pairing_remark(const PairingResult& pairing) {
    if (pairing.is_void && pairing.decision != Decision::bye) {
        return "void";
    }
    const std::string extra =
        pairing.extra_games > 0 ? "after " + counted(pairing.extra_games, "extra game") : "";
    switch (pairing.decision) {
        case Decision::pending:
            return "undecided";
        case Decision::draw:
            return pairing.has_games() ? "level" : "both forfeited";
        case Decision::seeding:
            return "on seeding, still level " + extra;
        case Decision::walkover:
            return pairing.winner == model::nobody ? "both had left" : "walkover";
        case Decision::bye:
            return "bye";
        case Decision::games:
            break;
    }
    return pairing.is_within_luck() ? "within luck" + (extra.empty() ? "" : ", " + extra) : extra;
}

}  // namespace seabattle::formats
