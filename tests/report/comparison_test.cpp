#include "arena/formats/compare/verdict.hpp"

#include "arena/model/plan_json.hpp"
#include "protocol/json.hpp"
#include "tests/report/fixture.hpp"
#include "tests/support/catch.hpp"

namespace seabattle::test {
namespace {

using formats::Verdict;

formats::ComparisonResult result_at(double elo, Verdict verdict, const formats::Comparison& settings = {}) {
    return {.settings = settings,
            .games = 2'400,
            .matches = 120,
            .elo = elo,
            .elo_low = elo - 12,
            .elo_high = elo + 12,
            .llr = 1.234,
            .bounds = {-2.944, 2.944},
            .finished = verdict != Verdict::undecided || settings.precision.has_value(),
            .verdict = verdict};
}

std::string sentence(const formats::ComparisonResult& result) {
    return formats::comparison_headline(result, "v2", "v1").whole();
}

TEST_CASE("a comparison ends in a sentence that claims only what was shown") {
    CHECK(sentence(result_at(31, Verdict::h1)) == "v2 is stronger than v1 by 31 ± 12 Elo (2,400 games)");
    CHECK(sentence(result_at(-31, Verdict::h0)) == "v2 is weaker than v1 by 31 ± 12 Elo (2,400 games)");
    CHECK(sentence(result_at(-3, Verdict::h0)) ==
          "v2 is not 10 Elo stronger than v1: the difference is -3 ± 12 Elo (2,400 games)");
    CHECK(sentence(result_at(3, Verdict::h1, {.elo0 = -10, .elo1 = 0})) ==
          "v2 is not 10 Elo weaker than v1: the difference is +3 ± 12 Elo (2,400 games)");
    CHECK(sentence(result_at(31, Verdict::h0, {.elo0 = 50, .elo1 = 100}))
              .starts_with("v2 is not 100 Elo stronger"));
    CHECK(sentence(result_at(31, Verdict::undecided)) ==
          "No verdict on v2 against v1: the difference is +31 ± 12 Elo (2,400 games). The test looks after "
          "every match, and so asks more than the interval does. It cannot yet tell a lead of 0 Elo from one "
          "of 10");
    CHECK(
        sentence(result_at(3, Verdict::undecided, {.precision = 12})).starts_with("v2 and v1 are too close"));

    formats::ComparisonResult perfect = result_at(-900, Verdict::h0);
    perfect.perfect = true;
    CHECK(sentence(perfect) == "v2 is weaker than v1 by at least 888 Elo (2,400 games)");
    CHECK_THAT(formats::comparison_headline(perfect, "\x1b[2J", "v1").whole(), !Has("\x1b"));
}

TEST_CASE("a comparison has a live line and JSON") {
    CHECK(formats::comparison_status(result_at(5, Verdict::undecided)) ==
          "LLR 1.23 (-2.94, 2.94), +5 ± 12 Elo");
    CHECK(formats::comparison_status(result_at(5, Verdict::undecided, {.precision = 8})) ==
          "+5 ± 12 Elo, until ± 8");
    CHECK(formats::comparison_json(result_at(31, Verdict::h1))["verdict"] == "H1");
    CHECK(formats::comparison_json(result_at(-31, Verdict::h0))["verdict"] == "H0");
    CHECK(formats::comparison_json(result_at(0, Verdict::undecided))["verdict"] == "undecided");
}

TEST_CASE("a comparison that was stored without bold bets makes none") {
    model::Plan plan = plan_for({"a", "b"});
    Json stored = Json::parse(model::plan_to_text(plan));
    stored["settings"]["comparison"] = {{"max_forfeits", nullptr}, {"bold_share", 0.02}};
    const auto share = [&] {
        const model::Settings settings = model::plan_from_text(json_text(stored), 2, "").settings;
        CHECK(settings.format == "compare");
        return Json::parse(settings.options_json)["comparison"]["bold_share"];
    };
    CHECK(share() > 0);
    stored["settings"]["comparison"].erase("bold_share");
    stored["settings"]["comparison"].erase("max_forfeits");
    CHECK(share() == 0);
}

}  // namespace
}  // namespace seabattle::test
