#include "arena/formats/compare/presentation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/formats/compare/verdict.hpp"
#include "arena/report/findings.hpp"
#include "arena/report/table.hpp"
#include "arena/support/shell.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::formats {

std::string ComparePresentation::progress(const report::Results& /*results*/, const std::string& played,
                                          const std::string& scheduled) const {
    return fmt::format("{} of at most {}", played, scheduled);
}

report::Headline ComparePresentation::headline(const report::Results& results) const {
    const std::vector<model::Entrant>& bots = results.plan.bots;
    std::vector<std::string> exceptions;
    for (std::size_t one = 0; one < result_.against.size(); ++one) {
        const stats::Interval interval = result_.against[one].interval();
        if (result_.elo > 0 ? interval.high < 0 : interval.low > 0) {
            exceptions.push_back(printable(bots[2 + one].name));
        }
    }
    report::Headline headline = comparison_headline(result_, bots[0].name, bots[1].name);
    if (!exceptions.empty()) {
        headline.rest += fmt::format(". But it does {} against {}", result_.elo > 0 ? "worse" : "better",
                                     fmt::join(exceptions, " and "));
    }
    return headline;
}

std::optional<std::array<int, 2>> ComparePresentation::rivals(const report::Results& results) const {
    return results.summary.games == 0 ? std::nullopt : std::optional(std::array{0, 1});
}

std::vector<report::Table> ComparePresentation::tables(const report::Results& results) const {
    const std::vector<model::Entrant>& bots = results.plan.bots;
    report::Table table{"against",
                        "Scores against each opponent, on the same seeds",
                        {{"name", "Opponent", report::Role::opponent},
                         {"score_a", printable(bots[0].name)},
                         {"score_b", printable(bots[1].name)},
                         {"difference", "Difference"},
                         {"interval", "95% interval"}}};
    for (report::Column& column : table.columns) {
        column.audience = report::Audience::anyone;
    }
    for (std::size_t index = 0; index < result_.against.size(); ++index) {
        const AgainstOne& one = result_.against[index];
        table.rows.push_back(
            {"",
             {printable(bots[2 + index].name), report::percent(one.scores[0].value()),
              report::percent(one.scores[1].value()), report::signed_percent(one.difference.value()),
              report::signed_percent(one.interval().low) + " to " +
                  report::signed_percent(one.interval().high)}});
    }
    return table.rows.empty() ? std::vector<report::Table>() : std::vector{table};
}

std::vector<report::TableGroup> ComparePresentation::page_tables(const report::Results& results) const {
    return {{"test", "", {test_table(results)}}, {"against", "", tables(results)}};
}

std::vector<report::Table> ComparePresentation::short_tables(const report::Results& results) const {
    return {test_table(results)};
}

report::Table ComparePresentation::test_table(const report::Results& results) const {
    using report::Audience;
    using report::Role;
    const Comparison& test = result_.settings;
    report::Table table{
        "test",
        "The test",
        {{"figure", "", Role::text, Audience::anyone}, {"value", "", Role::number, Audience::anyone}}};
    const auto add = [&](const std::string& figure, report::TableCell value) {
        table.rows.push_back({"", {figure, std::move(value)}});
    };
    add("Games", with_commas(result_.games));
    if (result_.games > 0) {
        add(fmt::format("Lead of {}, in Elo", printable(results.plan.bots[0].name)),
            comparison_difference(result_));
        add("Chance that it is the stronger", report::chance_figure(result_.los));
    }
    if (test.precision) {
        add("The test ends within", fmt::format("± {:g}", *test.precision));
        return table;
    }
    add("Evidence (LLR)", fmt::format("{:.2f}", result_.llr));
    add(fmt::format("Needed to accept a lead of {:g} Elo", test.elo1),
        fmt::format("{:.2f}", result_.bounds.high));
    add(fmt::format("Needed to accept one of {:g} Elo", test.elo0),
        fmt::format("{:.2f}", result_.bounds.low));
    table.legend = {{"", "The test ends when the evidence reaches either of those two."}};
    return table;
}

std::string ComparePresentation::evidence() const {
    return comparison_status(result_);
}

Json ComparePresentation::json(const report::Results& results) const {
    Json json = comparison_json(result_);
    json["complete"] = results.plan.complete;
    json["seed"] = or_null(report::published_seed(results.plan));
    for (const int bot : {0, 1}) {
        json["forfeits"][results.plan.bots[bot].name] = result_.forfeits[bot];
    }
    json["against"] = Json::array();
    for (std::size_t index = 0; index < result_.against.size(); ++index) {
        const AgainstOne& one = result_.against[index];
        json["against"].push_back({{"name", results.plan.bots[2 + index].name},
                                   {"score_a", or_null(one.scores[0].value())},
                                   {"score_b", or_null(one.scores[1].value())},
                                   {"difference", or_null(one.difference.value())},
                                   {"difference_low", one.interval().low},
                                   {"difference_high", one.interval().high}});
    }
    return json;
}

report::Ending ComparePresentation::ending(const report::Results& results, const fs::path& folder,
                                           bool was_interrupted) const {
    report::Ending ending = RatedPresentation::ending(results, folder, was_interrupted);
    const std::optional<std::int64_t> allowed = result_.settings.max_forfeits;
    for (const int bot : {0, 1}) {
        if (result_.forfeits[bot] > 0 && !was_interrupted) {
            ending.notes.push_back(fmt::format(
                "{}: {} forfeited {} of {}{}", result_.forfeits_too_often(bot) ? "failed" : "warning",
                printable(results.plan.bots[bot].name), with_commas(result_.forfeits[bot]),
                counted(result_.games, "game"),
                allowed ? fmt::format(", and --max-forfeits is {}", *allowed)
                        : "; --max-forfeits N makes that a failure"));
        }
    }
    if (!result_.finished && !was_interrupted) {
        const std::int64_t enough =
            std::int64_t{4} * stats::least_matches * results.plan.settings.match_length;
        ending.notes.push_back(fmt::format(
            "Its games ran out. Go on with: seabattle resume {} --games {}", printable(shell_quoted(folder)),
            std::min(std::max(4 * results.plan.settings.games, enough), model::max_games)));
    }
    ending.is_success = !result_.forfeits_too_often(0) && !result_.forfeits_too_often(1) &&
                        (!result_.settings.require || result_.verdict == Verdict::h1);
    return ending;
}

}  // namespace seabattle::formats
