#include "arena/report/steps.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/report/findings.hpp"
#include "protocol/text.hpp"

namespace seabattle::report {
namespace {

stats::Interval as_scores(const stats::Interval& elo) {
    return {stats::score_of_elo(elo.low), stats::score_of_elo(elo.high)};
}

Figure step_in_elo(const stats::Rating& rating, const stats::BotSummary& /*bot*/) {
    if (!rating.lead || spans_everything(rating.lead->interval)) {
        return {rating.lead ? too_few_matches : "-"};
    }
    const stats::Lead& lead = *rating.lead;
    const std::string text =
        lead.open ? whole_figure(lead.interval.low) + " or more" : elo_with_error(lead.elo, lead.interval);
    return {text.substr(0, text.find(' ')), text.substr(text.find(' ') + 1)};
}

Figure step_as_score(const stats::Rating& rating, const stats::BotSummary& /*bot*/) {
    if (!rating.lead || spans_everything(rating.lead->interval)) {
        return {"-"};
    }
    const stats::Interval scores = as_scores(rating.lead->interval);
    return rating.lead->open ? Figure{percent(scores.low), "or more"}
                             : share_with_error(stats::score_of_elo(rating.lead->elo), scores);
}

}  // namespace

bool spans_everything(const stats::Interval& elo) {
    constexpr double widest_in_score = 0.6;
    return 2 * as_scores(elo).half_width() > widest_in_score;
}

void add_step_columns(BotTable& table) {
    table.add({"lead", "Step, Elo", Role::number, Audience::anyone}, step_in_elo,
              "The bot's lead over the one below it.");
    table.add({"lead_score", "Step, score", Role::number, Audience::anyone}, step_as_score,
              "The score that such a lead stands for.");
}

void add_step_fields(BotTable& table) {
    for (const bool is_score : {false, true}) {
        for (int part = 0; const char* suffix : {"", "_low", "_high"}) {
            table.add_field(fmt::format("lead{}{}", is_score ? "_score" : "", suffix), Audience::anyone,
                            [&](const stats::Rating& rating, const stats::BotSummary&) {
                                if (!rating.lead) {
                                    return Json();
                                }
                                const double elo = std::array{rating.lead->elo, rating.lead->interval.low,
                                                              rating.lead->interval.high}[part];
                                return Json(is_score ? stats::score_of_elo(elo) : elo);
                            });
            ++part;
        }
    }
}

Table steps_table(const Results& results) {
    const std::vector<stats::Rating>& ranked = results.summary.ratings.ranked;
    Table table{
        "steps",
        "Steps: each bot's lead over the next",
        {bot_column, {"next", "Over", Role::opponent}, {"lead", "Elo"}, {"lead_score", "As a score"}}};
    for (std::size_t place = 0; place < ranked.size(); ++place) {
        if (const stats::BotSummary& bot = results.summary.bots[ranked[place].bot]; ranked[place].lead) {
            table.rows.push_back({"",
                                  {name_at(results, place), name_at(results, place + 1),
                                   step_in_elo(ranked[place], bot), step_as_score(ranked[place], bot)}});
        }
    }
    return table;
}

std::string advice_on_few_matches(const Results& results) {
    constexpr std::int64_t enough_matches = 10;
    const stats::Summary& summary = results.summary;
    if (!results.plan.complete ||
        std::ranges::none_of(summary.ratings.ranked, [](const stats::Rating& rating) {
            return rating.lead && spans_everything(rating.lead->interval);
        })) {
        return "";
    }
    const std::int64_t games = std::ranges::max(summary.pairings, {}, &stats::HeadToHead::games).games();
    const int length = results.plan.settings.match_length;
    const std::int64_t shorter = games / enough_matches / 2 * 2;
    const std::string more = fmt::format("--games {}", std::max(enough_matches * length, 4 * games));
    return fmt::format("Intervals count matches, not games. {}.",
                       shorter >= 2 && shorter < length
                           ? fmt::format("For enough of them, give --match-length {}, or {}", shorter, more)
                           : "For enough of them, give " + more);
}

}  // namespace seabattle::report
