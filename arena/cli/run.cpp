#include <fmt/format.h>

#include "arena/cli/config.hpp"
#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/cli/standings.hpp"
#include "arena/contest/run.hpp"
#include "arena/formats/round_robin/curve_precision.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

std::vector<Option> run_options() {
    return options(
        {{"games", "N", "Games for each pairing (default 200)"},
         {"system", "round-robin|swiss|knockout|groups", "Who meets whom (default round-robin)"},
         {"rounds", "N", "Swiss: the rounds (default: enough to leave one bot unbeaten)"},
         {"groups", "N", "Groups: how many (default: about four bots to each)"},
         {"advance", "N", "Groups: how many of each go on to the knockout (default 2)"},
         {"seeding", "DIR", "Seed the bots by this earlier tournament; with no bots, its own play"},
         {"top", "N", "With --seeding, only the best N play"},
         {"gauntlet", "BOT", "Play only this bot against the rest"},
         {"submitted", "", "Enter every submitted bot"},
         {"shard", "I/N", "Play share I of N, from 0; needs --seed"},
         {"precision", "UNITS",
          "Duel: go on until every survivor mean is this precise, up to --games (then 50000)"},
         {"confidence", "P", "The confidence of that precision (default 0.95)"}},
        {"config", "anchor", "rules", "match-length", "seed", "jobs", "lanes", "out", "limits", "skip-broken",
         "transcript", "json"});
}

std::optional<model::Shard> read_shard(const Arguments& arguments, model::System system) {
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
    if (!arguments.has("seed") && system == model::System::round_robin) {
        arguments.refuse("shard",
                         "needs a --seed that all the shards share; make one with: od -An -N16 -tx1 "
                         "/dev/urandom | tr -d ' '");
    }
    return model::Shard{*index, *count};
}

std::optional<model::CurvePrecision> read_curve_precision(const Arguments& arguments,
                                                          const games::Game& game) {
    const std::optional<double> half_width = arguments.number("precision", 0, 1e6);
    if (!half_width) {
        if (arguments.has("confidence")) {
            arguments.refuse("confidence", "goes with --precision");
        }
        return std::nullopt;
    }
    if (!formats::has_side_curve(game)) {
        arguments.refuse(
            "precision",
            fmt::format("has no means to narrow in {} rules; for ratings, use seabattle compare --precision",
                        game.name()));
    }
    if (arguments.has("shard")) {
        arguments.refuse("precision", "does not go with --shard, as no shard sees all the games");
    }
    return model::CurvePrecision{
        *half_width, arguments.number("confidence", 0, 1).value_or(model::CurvePrecision().confidence)};
}

void read_system(const Arguments& arguments, model::Settings& settings) {
    const auto& names = model::system_names;
    settings.system = static_cast<model::System>(
        arguments
            .choice_number("system", {names.begin(), names.begin() + static_cast<int>(model::System::ladder)})
            .value_or(0));
    settings.rounds = arguments.integer("rounds", 1, 1'000);
    settings.groups = arguments.integer("groups", 1, many);
    settings.advance = arguments.integer("advance", 1, many);
}

int run_tournament(const Arguments& given) {
    Arguments arguments = given;
    const std::vector<intake::Candidate> configured = apply_config(arguments, run_options());
    contest::RunRequest request{.game = read_rules(arguments)};
    request.settings = read_settings(arguments, *request.game,
                                     arguments.has("precision") ? 50'000 : model::Settings().games);
    request.settings.curve_precision = read_curve_precision(arguments, *request.game);
    read_system(arguments, request.settings);
    request.settings.shard = read_shard(arguments, request.settings.system);
    request.seeding = arguments.text("seeding");
    request.top = arguments.integer("top", 2, many);
    request.field = read_entry_list(arguments, arguments.operands);
    request.field.candidates.insert(request.field.candidates.begin(), configured.begin(), configured.end());
    request.enters_submitted = arguments.has("submitted");
    request.gauntlet = arguments.text("gauntlet");
    request.anchor = arguments.text("anchor");
    request.seed = read_seed(arguments);
    request.folder = read_out_folder(arguments);
    try {
        return show_played(arguments, contest::run_tournament(Runtime().context(), std::move(request)));
    } catch (const intake::BadField& error) {
        // It may have come from the config file.
        arguments.refuse(error.field(), error.problem());
    }
}

}  // namespace

Command run_command() {
    return {"run",
            "Play a tournament, and print the leaderboard",
            {"[BOT...]",
             "A level, a submitted bot, a file or folder, or 'NAME=COMMAND' (default: the levels)", 0, many},
            run_options(),
            run_tournament};
}

}  // namespace seabattle::cli
