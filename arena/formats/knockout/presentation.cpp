#include "arena/formats/knockout/presentation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/formats/knockout/pairing.hpp"

namespace seabattle::formats {

std::vector<RoundResults> KnockoutPresentation::bracket_rounds() const {
    std::vector<RoundResults> found;
    std::ranges::copy_if(rounds(), std::back_inserter(found),
                         [](const RoundResults& round) { return round.in_bracket > 0; });
    return found;
}

std::vector<report::Table> KnockoutPresentation::tables(const report::Results& results) const {
    return round_tables(results.plan, bracket_rounds());
}

std::vector<report::Bracket> KnockoutPresentation::brackets(const report::Results& results) const {
    std::vector<RoundResults> all = bracket_rounds();
    if (all.empty()) {
        return {};
    }
    // It is drawn through to the final, even if that is not paired yet.
    const std::size_t paired = all.size();
    while (all.back().in_bracket > 1) {
        RoundResults next{.in_bracket = all.back().in_bracket / 2};
        next.title = knockout_round_title(next.in_bracket);
        for (std::size_t index = 0; index < next.in_bracket; ++index) {
            next.pairings.push_back(
                {.bots = {all.back().pairings[2 * index].winner, all.back().pairings[2 * index + 1].winner}});
        }
        all.push_back(next);
    }
    report::Bracket bracket;
    for (const RoundResults& round : all) {
        report::BracketRound drawn{round.title};
        for (const PairingResult& pairing : round.pairings) {
            (drawn.pairings.size() < round.in_bracket ? drawn.pairings.emplace_back()
                                                      : drawn.aside.emplace()) =
                bracket_pairing(results.plan, pairing, bracket.rounds.size() < paired);
        }
        bracket.rounds.push_back(std::move(drawn));
    }
    return {bracket};
}

report::Headline KnockoutPresentation::victory(const report::Results& results, int champion) const {
    return final_headline(results.plan, rounds().back().pairings.front(), champion, "the final");
}

report::Headline final_headline(const model::Plan& plan, const PairingResult& pairing, int champion,
                                std::string_view occasion) {
    if (pairing.winner != champion) {
        return {"is the champion", ", as the best placed of the bots that are left."};
    }
    const int side = pairing.bots[0] == champion ? 0 : 1;
    const std::string remark = pairing_remark(pairing);
    return {fmt::format("wins {}", occasion),
            fmt::format("{}{}{}.",
                        pairing.bots[1 - side] == model::nobody
                            ? ""
                            : " against " + name_or_dash(plan, pairing.bots[1 - side]),
                        pairing.has_games() ? fmt::format(", {} to {}", points_scored(pairing, side),
                                                          points_scored(pairing, 1 - side))
                                            : "",
                        remark.empty() ? "" : " (" + remark + ")")};
}

}  // namespace seabattle::formats
