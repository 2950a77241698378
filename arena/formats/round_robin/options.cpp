#include "arena/formats/round_robin/options.hpp"

#include <fmt/format.h>

#include "arena/formats/round_robin/format.hpp"
#include "arena/intake/line_up.hpp"
#include "protocol/text.hpp"

namespace seabattle::formats {
namespace {

std::optional<model::Shard> read_shard(const Arguments& arguments) {
    const std::optional<std::string> text = arguments.text("shard");
    if (!text) {
        return std::nullopt;
    }
    const std::size_t slash = text->find('/');
    const std::optional<int> index = parse_number<int>(text->substr(0, slash));
    const std::optional<int> count = parse_number<int>(text->substr(slash + 1));
    if (!(index >= 0 && index < count && count <= many)) {
        arguments.refuse("shard", fmt::format("must be I/N with I from 0 to N-1, such as 0/4, not \"{}\"",
                                              printable(*text, 40)));
    }
    if (!arguments.has("seed")) {
        arguments.refuse("shard",
                         "needs a --seed that all the shards share; make one with: od -An -N16 -tx1 "
                         "/dev/urandom | tr -d ' '");
    }
    return model::Shard{*index, *count};
}

std::optional<CurvePrecision> read_curve_precision(const Arguments& arguments, const games::Game& game) {
    const std::optional<double> half_width = arguments.number("precision", 0, 1e6);
    if (!half_width) {
        if (arguments.has("confidence")) {
            arguments.refuse("confidence", "goes with --precision");
        }
        return std::nullopt;
    }
    if (!has_side_curve(game)) {
        arguments.refuse(
            "precision",
            fmt::format("has no means to narrow in {} rules; for ratings, use seabattle compare --precision",
                        game.name()));
    }
    if (arguments.has("shard")) {
        arguments.refuse("precision", "does not go with --shard, as no shard sees all the games");
    }
    return CurvePrecision{*half_width,
                          arguments.number("confidence", 0, 1).value_or(CurvePrecision().confidence)};
}

}  // namespace

std::vector<Option> RoundRobin::options() const {
    return {{"gauntlet", "BOT", "Play only this bot against the rest"},
            {"shard", "I/N", "Play part I of N, counted from 0; this needs --seed"},
            {"precision", "UNITS",
             "In the duel, play until every mean of survivors is this precise, up to --games (then 50000)"},
            {"confidence", "P", "The confidence of that precision (default 0.95)"}};
}

std::vector<std::string> RoundRobin::stored_keys() const {
    return contest::keys_of<RoundRobinOptions>();
}

void RoundRobin::read_options(const Arguments& arguments, const games::Game& game,
                              model::Settings& settings) const {
    contest::set_options(
        settings, RoundRobinOptions{arguments.text("gauntlet"), read_curve_precision(arguments, game)});
    settings.shard = read_shard(arguments);
    if (arguments.has("precision") && !arguments.has("games")) {
        settings.games = 50'000;
    }
}

std::optional<std::string> RoundRobin::required_bot(const model::Settings& settings) const {
    return round_robin_options(settings).gauntlet;
}

void RoundRobin::fit_options(const store::Submissions& submissions, model::Plan& plan) const {
    RoundRobinOptions options = round_robin_options(plan.settings);
    if (const std::optional<int> bot =
            intake::entrant_named(submissions, plan.bots, "gauntlet", options.gauntlet)) {
        options.gauntlet = plan.bots[*bot].name;
        contest::set_options(plan.settings, options);
    }
}

}  // namespace seabattle::formats
