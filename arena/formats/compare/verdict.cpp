#include "arena/formats/compare/verdict.hpp"

#include <fmt/format.h>

#include "arena/report/figures.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::formats {

namespace {

constexpr int comparison_format = 1;

/// The difference without its sign, for when the interval lies on one side of 0.
std::string distance_of(const ComparisonResult& result) {
    const stats::Interval interval = result.elo > 0 ? stats::Interval{result.elo_low, result.elo_high}
                                                    : stats::Interval{-result.elo_high, -result.elo_low};
    return result.perfect ? "at least " + report::whole_figure(interval.low)
                          : report::elo_with_error(std::abs(result.elo), interval);
}

/// What an SPRT has shown is that the difference is not that of the hypothesis it rejected.
std::string rejection(const ComparisonResult& result) {
    const bool passed = result.verdict == Verdict::h1;
    const double rejected = passed ? result.settings.elo0 : result.settings.elo1;
    if (rejected == 0) {
        return passed ? "stronger" : "weaker";
    }
    if (passed) {
        return rejected > 0 ? fmt::format("over {:g} Elo stronger", rejected)
                            : fmt::format("not {:g} Elo weaker", -rejected);
    }
    return rejected > 0 ? fmt::format("not {:g} Elo stronger", rejected)
                        : fmt::format("over {:g} Elo weaker", -rejected);
}

std::string why_undecided(const ComparisonResult& result) {
    const Comparison& test = result.settings;
    if (const int least = (test.opponents > 0 ? 2 : 1) * stats::least_matches; result.matches < least) {
        return fmt::format("The test needs {} matches, and has {}", least, result.matches);
    }
    return test.precision ? fmt::format("The interval is not yet within ± {:g}", *test.precision)
                          : fmt::format(
                                "The test looks after every match, and so asks more than the interval does. "
                                "It cannot yet tell a lead of {:g} Elo from one of {:g}",
                                test.elo0, test.elo1);
}

}  // namespace

std::string comparison_difference(const ComparisonResult& result) {
    if (result.perfect) {
        return result.elo > 0 ? "at least " + report::whole_figure(result.elo_low)
                              : "at most " + report::whole_figure(result.elo_high);
    }
    return (result.elo >= 0.5 ? "+" : "") +
           report::elo_with_error(result.elo, {result.elo_low, result.elo_high});
}

Json comparison_json(const ComparisonResult& result) {
    constexpr std::array<const char*, 3> verdicts{"undecided", "H0", "H1"};
    return {{"format", comparison_format},
            {"games", result.games},
            {"matches", result.matches},
            {"elo", result.elo},
            {"elo_low", result.elo_low},
            {"elo_high", result.elo_high},
            {"elo_bound", result.perfect ? Json(result.elo > 0 ? "lower" : "upper") : Json()},
            {"los", result.los},
            {"pairs", result.pairs},
            {"llr", result.llr},
            {"llr_bounds", Json::array({result.bounds.low, result.bounds.high})},
            {"verdict", verdicts[static_cast<int>(result.verdict)]}};
}

std::string comparison_status(const ComparisonResult& result) {
    const std::string elo = result.games > 0 ? comparison_difference(result) + " Elo" : "no games yet";
    if (result.settings.precision) {
        return fmt::format("{}, until ± {:g}", elo, *result.settings.precision);
    }
    return fmt::format("LLR {:.2f} ({:.2f}, {:.2f}), {}", result.llr, result.bounds.low, result.bounds.high,
                       elo);
}

report::Headline comparison_headline(const ComparisonResult& result, std::string_view name_a,
                                     std::string_view name_b) {
    const std::string a = printable(name_a);
    const std::string b = printable(name_b);
    const std::string games =
        counted(result.games, "game") +
        (result.against.empty() ? "" : " against " + counted(std::ssize(result.against), "opponent"));
    if (result.games == 0) {
        return {"No verdict", fmt::format(" on {} against {} ({})", a, b, games)};
    }
    const bool stronger = result.verdict == Verdict::h1 && result.elo_low > 0;
    const bool weaker = result.verdict == Verdict::h0 && result.elo_high < 0;
    if (stronger || weaker) {
        return {fmt::format("{} is {}", a, stronger ? "stronger" : "weaker"),
                fmt::format(" than {} by {} Elo ({})", b, distance_of(result), games)};
    }
    report::Headline finding{"No verdict", fmt::format(" on {} against {}", a, b)};
    if (result.verdict != Verdict::undecided) {
        finding = {fmt::format("{} is {}", a, rejection(result)), " than " + b};
    } else if (result.finished) {
        finding = {a, fmt::format(" and {} are too close to tell apart", b)};
    }
    const bool is_open = result.verdict == Verdict::undecided && !result.finished;
    finding.rest += fmt::format(": the difference is {} Elo ({}){}", comparison_difference(result), games,
                                is_open ? ". " + why_undecided(result) : "");
    return finding;
}

}  // namespace seabattle::formats
