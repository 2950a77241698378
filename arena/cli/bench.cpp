#include "arena/tools/bench/output.hpp"

#include <fmt/format.h>

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/support/shell.hpp"
#include "arena/tools/bench/bench.hpp"
#include "arena/tools/bench/bench_fleets.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

intake::Candidate read_placer(const Arguments& arguments, const std::string& given) {
    try {
        return find_bots({given}).front();
    } catch (const InputError& error) {
        const std::string style = did_you_mean(given, {"uniform", "sequential", "perimeter"});
        arguments.refuse(
            "fleets",
            fmt::format("must be uniform, sequential, perimeter, a file or a bot, not \"{}\"{}",
                        printable(given, 80), style.empty() ? std::string(": ") + error.what() : style));
    }
}

tools::BenchRequest read_bench(const Arguments& arguments) {
    tools::BenchRequest request{.game = read_rules(arguments)};
    request.precision = arguments.number("precision", 0, 1'000);
    request.settings = read_settings(arguments, *request.game, request.precision ? 1'000'000 : 1'000);
    request.games_chosen = arguments.has("games");
    request.folder = read_out_folder(arguments);
    request.hides = arguments.has("hiding");
    request.seed = read_seed(arguments);
    request.entries = read_entry_list(arguments, arguments.operands);
    if (request.hides) {
        if (arguments.has("fleets")) {
            arguments.refuse("fleets", "does not go with --hiding, where the bots place the fleets");
        }
        const std::vector<intake::Candidate> shooters =
            arguments.has("against") ? read_bot_list(arguments, "against") : find_bots({"hard"});
        if (shooters.size() > 1) {
            arguments.refuse("against", "must name one bot for a bench, which is the one that fires");
        }
        request.other = shooters.front();
    } else if (arguments.has("against")) {
        arguments.refuse("against", "names the shooter of a bench with --hiding; add that");
    } else if (const std::string fleets = arguments.text("fleets").value_or(request.fleets);
               tools::names_fleets(fleets)) {
        request.fleets = fleets;
    } else {
        request.other = read_placer(arguments, fleets);
    }
    return request;
}

int bench_bots(const Arguments& arguments) {
    const tools::BenchRequest request = read_bench(arguments);
    const tools::Bench bench = tools::bench_bots(Runtime().context(), request);
    for (const tools::BenchResult& bot : bench.bots) {
        if (bot.conduct.forfeits > 0) {
            note(tools::first_forfeit_text(bot));
        }
    }
    const tools::Conduct other = bench.other ? bench.other->conduct : tools::Conduct();
    if (const std::int64_t given_up = other.forfeits + other.resignations; given_up > 0) {
        note(fmt::format("warning: the {} did not finish {}, and each counts as {}{}{}",
                         request.hides ? "shooter" : "placer", counted(given_up, "game"),
                         request.hides ? "a shot at every cell" : "a game with no miss",
                         other.forfeits > 0 ? ". " : "", tools::first_forfeit_text(*bench.other)));
    }
    const std::string source = bench.other ? bench.other->name : request.fleets;
    const int match_length = request.settings.match_length;
    const std::string fleets = counted(std::ssize(bench.bots.front().shots), "fleet");
    if (arguments.has("json")) {
        Json json{{"rules", request.game->name()},
                  {"fleets", request.hides ? "own" : source},
                  {"seed", bench.seed},
                  {"against", request.hides ? Json(source) : Json()},
                  {"against_forfeits", bench.other ? Json(other.forfeits) : Json()}};
        json.update(tools::bench_json(bench.bots, match_length));
        print_json(json);
    } else {
        print(fmt::format(
            "{}, {} rules, seed {}\n\n{}",
            request.hides ? fmt::format("Shots that {} needs to sink {} of each bot (more is better)",
                                        printable(source), fleets)
                          : fmt::format("Shots to sink {} ({})", fleets, printable(source)),
            request.game->name(), bench.seed, tools::bench_text(bench.bots, match_length, stdout_style())));
    }
    if (request.folder) {
        note(fmt::format("Its games are kept. Go through them with: seabattle review {} --bot {}",
                         printable(shell_quoted(*request.folder)),
                         printable(shell_quoted(request.hides ? source : bench.bots.front().name))));
    }
    return exit_done;
}

}  // namespace

Command bench_command() {
    return {
        "bench",
        "Count the shots that bots need to sink the same fleets, or that their own fleets last",
        {"BOT...", "The bots to measure", 1, many},
        options(
            {{"fleets", "uniform|sequential|perimeter|FILE|BOT",
              "How the fleets are placed, or by whom (default uniform)"},
             {"out", "DIR", "Keep the games in this folder, for `review`"},
             {"games", "N", "How many fleets each bot fires at (default 1000, or all of a file's)"},
             {"precision", "SHOTS",
              "Play until every 95% interval is within ± this many shots, up to --games (then 1000000)"},
             {"hiding", "", "Measure how the bots hide: each places fleets, and never fires"},
             {"against", "BOT", "With --hiding, the bot that fires (default hard)"}},
            {"config", "rules", "match-length", "seed", "jobs", "lanes", "limits", "skip-broken", "json"}),
        bench_bots};
}

}  // namespace seabattle::cli
