// `compare`: a round robin of two bots that stops as soon as its test has a verdict.

#include <fmt/format.h>

#include "arena/contest/format_options.hpp"
#include "arena/formats/compare/presentation.hpp"
#include "arena/formats/compare/schedule.hpp"
#include "arena/formats/compare/verdict.hpp"
#include "arena/formats/round_robin/format.hpp"
#include "arena/intake/context.hpp"
#include "protocol/text.hpp"

namespace seabattle::formats {

BOOST_DESCRIBE_STRUCT(Comparison, (),
                      (elo0, elo1, alpha, beta, precision, require, max_forfeits, bold_share, opponents))

namespace {

struct CompareOptions {
    Comparison comparison;
};
BOOST_DESCRIBE_STRUCT(CompareOptions, (), (comparison))

Comparison read_comparison(const Arguments& arguments) {
    Comparison comparison;
    comparison.alpha = arguments.number("alpha", 0, 0.5).value_or(comparison.alpha);
    comparison.beta = arguments.number("beta", 0, 0.5).value_or(comparison.beta);
    comparison.precision = arguments.number("precision", 0, 1'000);
    comparison.require = arguments.has("require");
    comparison.max_forfeits = arguments.integer("max-forfeits", 0, model::max_games);
    if (const std::optional<std::string> bounds = arguments.text("sprt")) {
        const std::size_t comma = bounds->find(',');
        const std::optional<double> low = parse_number<double>(trimmed(bounds->substr(0, comma)));
        const std::optional<double> high = parse_number<double>(trimmed(bounds->substr(comma + 1)));
        if (!(low >= -1'000 && low < high && high <= 1'000)) {
            arguments.refuse(
                "sprt",
                fmt::format(
                    "must be ELO0,ELO1 within ±1000 and with ELO0 below ELO1, such as 0,10, not \"{}\"",
                    printable(*bounds, 40)));
        }
        if (comparison.precision) {
            arguments.refuse("sprt", "and --precision are two ways to stop; give one");
        }
        comparison.elo0 = *low;
        comparison.elo1 = *high;
    }
    return comparison;
}

class CompareDirector final : public contest::Director {
public:
    CompareDirector(const Comparison& comparison, int match_length) : test_(comparison, match_length) {}

    std::unique_ptr<Director> clone() const override { return std::make_unique<CompareDirector>(*this); }
    void add(const model::Plan& /*plan*/, const model::MatchRecord& match) override { test_.add(match); }
    bool is_decided() const override { return test_.finished(); }
    bool schedule_next(model::Plan& /*plan*/, std::int64_t /*left_over*/) const override { return false; }
    std::string status(const model::Plan& /*plan*/) const override {
        return comparison_status(test_.result());
    }
    std::shared_ptr<const report::Presentation> present(const model::Plan& /*plan*/) const override {
        return std::make_shared<ComparePresentation>(test_.result());
    }

private:
    ComparisonTest test_;
};

class Compare final : public RoundRobin {
public:
    std::string_view name() const override { return "compare"; }
    std::string_view system() const override { return system_name; }
    std::string_view command() const override { return name(); }

    std::vector<Option> options() const override {
        return {
            {"against", "BOT,BOT...", "Play both against these on the same seeds, and not against each other",
             true},
            {"sprt", "ELO0,ELO1", "Stop when A's lead is shown to be the one or the other (default 0,10)"},
            {"alpha", "P", "The chance of accepting ELO1 when ELO0 is true (default 0.05)"},
            {"beta", "P", "The chance of accepting ELO0 when ELO1 is true (default 0.05)"},
            {"precision", "ELO",
             "In place of that test, play until the 95% interval is within ± this many Elo"},
            {"games", "N", fmt::format("The most games to play (default {})", usual_games)},
            {"require", "", "Exit with 1 unless the test accepts ELO1"},
            {"max-forfeits", "N", "Exit with 1 if either bot forfeits more games than this"}};
    }
    std::vector<std::string> stored_keys() const override { return contest::keys_of<CompareOptions>(); }

    void read_options(const Arguments& arguments, const games::Game& /*game*/,
                      model::Settings& settings) const override {
        contest::set_options(settings, CompareOptions{read_comparison(arguments)});
        settings.games = arguments.has("games") ? settings.games : usual_games;
    }

    void fit_options(const store::Submissions& /*submissions*/, model::Plan& plan) const override {
        Comparison comparison = own(plan);
        comparison.opponents = static_cast<int>(plan.bots.size()) - 2;
        contest::set_options(plan.settings, CompareOptions{comparison});
        if (const std::int64_t round = FieldSchedule(plan).games_a_round(); plan.settings.games < round) {
            throw intake::BadField("games", fmt::format("counts all games, and must be at least {}, for a "
                                                        "match of each bot against each opponent",
                                                        round));
        }
    }

    std::unique_ptr<matches::Schedule> schedule(const model::Plan& plan) const override {
        return own(plan).opponents == 0 ? RoundRobin::schedule(plan) : std::make_unique<FieldSchedule>(plan);
    }

    bool is_coherent(const model::Plan& plan) const override {
        const Comparison test = own(plan);
        return RoundRobin::is_coherent(plan) && test.alpha > 0 && test.alpha < 1 && test.beta > 0 &&
               test.beta < 1 && test.bold_share >= 0 && test.bold_share < 1 &&
               test.opponents == std::ssize(plan.bots) - 2;
    }

    std::string why_not(contest::Change change, const model::Plan& plan) const override {
        return change == contest::Change::more_bots
                   ? "--add does not go with a comparison, which is between two bots"
                   : RoundRobin::why_not(change, plan);
    }

    bool stops_early(const model::Plan& /*plan*/) const override { return true; }

    std::unique_ptr<contest::Director> director(const model::Plan& plan,
                                                const games::Game& /*game*/) const override {
        return std::make_unique<CompareDirector>(own(plan), plan.settings.match_length);
    }

private:
    static constexpr std::int64_t usual_games = 50'000;

    static Comparison own(const model::Plan& plan) {
        return contest::options_of<CompareOptions>(plan.settings).comparison;
    }
};

}  // namespace

const contest::Format& compare_format() {
    static const Compare format;
    return format;
}

}  // namespace seabattle::formats
