#include "arena/report/findings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "arena/report/figures.hpp"
#include "arena/report/presentation.hpp"
#include "arena/report/steps.hpp"
#include "protocol/text.hpp"

namespace seabattle::report {
namespace {

/// For the best two, when the lead of the first may be luck.
Headline unsettled(const Results& results) {
    const stats::Summary& summary = results.summary;
    const stats::Lead& lead = *summary.ratings.ranked.front().lead;
    const std::string first = name_at(results, 0);
    const std::string second = name_at(results, 1);
    if (lead.elo < 0.5) {
        return {"Level at the top",
                fmt::format(": {} and {}. More matches are needed to tell them apart.", first, second)};
    }
    if (lead.open || spans_everything(lead.interval)) {
        return {"There are too few matches",
                fmt::format(" to tell whether {} is stronger than {}.", first, second)};
    }
    // A score of 64% or more does not look close.
    return {lead.elo < 100 ? "Too close to call" : "Not settled yet",
            fmt::format(": {} leads {} by {} Elo, and more matches are needed to be sure.", first, second,
                        elo_with_error(lead.elo, lead.interval))};
}

void add_who_is_out(std::vector<std::string>& lines, const model::Plan& plan, const stats::Summary& summary) {
    std::vector<std::string> absent;
    for (const model::Entrant& bot : plan.bots) {
        if (bot.is_ranked() && bot.absent) {
            absent.push_back(printable(bot.name));
        }
    }
    if (!absent.empty()) {
        lines.push_back(
            fmt::format("No longer playing, for want of their files: {}.", fmt::join(absent, ", ")));
    }
    if (plan.closed_at_match) {
        lines.push_back(fmt::format("All figures leave out the {} from before entry closed.",
                                    counted(summary.provisional_games, "game")));
    } else if (const std::int64_t retired = std::ranges::count(plan.bots, true, &model::Entrant::retired);
               retired > 0) {
        lines.push_back(
            fmt::format("The games of {} also inform the ratings.", counted(retired, "earlier version")));
    }
    if (summary.void_games > 0) {
        lines.push_back(fmt::format("All figures leave out {}.", counted(summary.void_games, "void game")));
    }
}

}  // namespace

std::string name_at(const Results& results, std::size_t place) {
    return printable(results.plan.bots[results.summary.ratings.ranked[place].bot].name);
}

std::optional<std::string> published_seed(const model::Plan& plan) {
    const bool is_spent = plan.complete && plan.postponed == 0 && !plan.open_entry;
    return is_spent && !plan.stages.empty() ? std::optional(plan.stages.front().seed) : std::nullopt;
}

std::string extent(const Results& results) {
    const stats::Summary& summary = results.summary;
    std::string text =
        fmt::format("Rules {}, {}, {} in {} {}", printable(results.plan.settings.rules_name),
                    counted(std::ssize(summary.ratings.ranked), "bot"), counted(summary.games, "game"),
                    with_commas(summary.matches), summary.matches == 1 ? "match" : "matches");
    for (const std::string& part : results.presentation->description(results)) {
        text += ", " + part;
    }
    return text;
}

std::string overview(const Results& results) {
    const std::optional<std::string> seed = published_seed(results.plan);
    return extent(results) + (seed                    ? ", seed " + printable(*seed)
                              : results.plan.complete ? ""
                                                      : ", not complete");
}

std::optional<int> sole_winner(const Results& results) {
    const std::vector<stats::Rating>& ranked = results.summary.ratings.ranked;
    return results.plan.complete && (ranked.size() == 1 || ranked[1].rank > 1) ? std::optional(ranked[0].bot)
                                                                               : std::nullopt;
}

Headline rating_headline(const Results& results) {
    const stats::Summary& summary = results.summary;
    const std::vector<stats::Rating>& ranked = summary.ratings.ranked;
    if (ranked.size() == 1) {
        return {name_at(results, 0), " is the only bot in the ranking."};
    }
    if (summary.games == 0) {
        return {summary.games_played() == 0 ? "No game has been played yet." : "No game counts yet."};
    }
    if (ranked.empty() || !ranked.front().lead) {
        return summary.games == summary.double_forfeits
                   ? Headline{"No bot can be rated", ": both sides forfeited every game."}
                   : Headline{"Too few bots in the ranking have a rated game."};
    }
    const auto unplayed = std::ranges::count_if(
        ranked, [&](const stats::Rating& rating) { return summary.bots[rating.bot].games() == 0; });
    if (unplayed > 0 && !results.plan.complete) {
        return {"It is too early to tell",
                fmt::format(": {} of the {} {} no result yet.", with_commas(unplayed),
                            counted(std::ssize(ranked), "bot"), unplayed == 1 ? "has" : "have")};
    }
    if (ranked.front().lead->interval.low <= 0) {
        return unsettled(results);
    }
    return {results.plan.complete ? "The strongest is " + name_at(results, 0)
                                  : name_at(results, 0) + " leads so far",
            lead_of_first(results)};
}

std::string lead_of_first(const Results& results) {
    const std::optional<stats::Lead>& lead = results.summary.ratings.ranked.front().lead;
    if (!lead) {
        return ".";
    }
    const std::string second = name_at(results, 1);
    const bool is_sure = lead->interval.low > 0;
    if (!is_sure && (lead->open || spans_everything(lead->interval))) {
        return fmt::format(", with too few matches to be sure that it is stronger than {}.", second);
    }
    return fmt::format(", {} Elo above {}{}.",
                       lead->open ? "at least " + whole_figure(lead->interval.low)
                                  : elo_with_error(lead->elo, lead->interval),
                       second, is_sure ? "" : ", which may be luck");
}

Headline score_headline(const Results& results, int bot) {
    const stats::BotSummary& own = results.summary.bots[bot];
    const std::string name = printable(results.plan.bots[bot].name);
    if (!results.plan.bots[bot].is_ranked()) {
        return {name + " has been withdrawn", ", and the others have played only against it."};
    }
    if (results.summary.pairings.empty()) {
        return rating_headline(results);
    }
    const std::vector<stats::HeadToHead>& pairings = results.summary.pairings;
    const auto has_lead = [&](int sign) {
        return std::ranges::count_if(pairings, [&](const stats::HeadToHead& pairing) {
            return sign * (*pairing.seen_by(bot).score.value() - 0.5) > 0;
        });
    };
    const std::string score = percent(own.score.value());
    if (pairings.size() == 1) {
        return {
            fmt::format("{} scored {}", name, score),
            fmt::format(" against {}, in {}.", printable(results.plan.bots[pairings[0].seen_by(bot).b].name),
                        counted(own.games(), "game"))};
    }
    return {fmt::format("{} scored {}", name, score),
            fmt::format(" against {}: it is ahead of {}, and behind {}.",
                        counted(std::ssize(pairings), "opponent"), has_lead(1), has_lead(-1))};
}

std::vector<std::string> caveats(const model::Plan& plan, const stats::Summary& summary) {
    const auto any_marked = [&](stats::Bound bound) {
        return std::ranges::any_of(summary.ratings.ranked, [&](const stats::Rating& rating) {
            return rating.bound == bound && summary.bots[rating.bot].games() > 0;
        });
    };
    std::vector<std::string> lines;
    if (any_marked(stats::Bound::lower) || any_marked(stats::Bound::upper)) {
        lines.emplace_back(
            "A bot or a group that took every point from the rest, or none, has no finite best fit. Its "
            "rating is only a bound, with ≥ or ≤, or a guess, with ?.");
    }
    if (any_marked(stats::Bound::unlinked)) {
        lines.emplace_back("A rating with ? is a guess: no result ties it to the others.");
    }
    if (summary.double_forfeits > 0) {
        lines.push_back(fmt::format("The ratings leave out {} that both bots forfeited.",
                                    counted(summary.double_forfeits, "game")));
    }
    if (summary.ratings.worst_case) {
        lines.emplace_back(
            "Too few or too one-sided matches to measure their spread: the intervals count each as one "
            "game.");
    }
    if (summary.circle) {
        const auto name = [&](int place) { return printable(plan.bots[(*summary.circle)[place]].name); };
        lines.push_back(
            fmt::format("Ratings cannot show a circle: {0} beats {1}, {1} beats {2}, and {2} beats {0}.",
                        name(0), name(1), name(2)));
    }
    add_who_is_out(lines, plan, summary);
    return lines;
}

std::string first_move_finding(const stats::Summary& summary) {
    const stats::Mean& score = summary.first_mover_score;
    if (!score.value()) {
        return "";
    }
    return fmt::format("The first mover scores {}.",
                       share_with_error(*score.value(), score.share_interval()).whole());
}

}  // namespace seabattle::report
