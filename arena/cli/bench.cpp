#include "arena/tools/bench/output.hpp"

#include <fmt/format.h>

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/tools/bench/bench.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

tools::BenchRequest read_bench(const Arguments& arguments) {
    tools::BenchRequest request{.game = read_rules(arguments)};
    request.precision = arguments.number("precision", 0, 1'000);
    request.settings = read_settings(arguments, *request.game, request.precision ? 1'000'000 : 1'000);
    request.games_chosen = arguments.has("games");
    request.fleets = arguments.text("fleets").value_or(request.fleets);
    request.seed = read_seed(arguments);
    request.entries = read_entry_list(arguments, arguments.operands);
    if (arguments.has("hiding")) {
        if (arguments.has("fleets")) {
            arguments.refuse("fleets", "does not go with --hiding, where the bots place the fleets");
        }
        request.against =
            read_entry_list(arguments, {arguments.text("against").value_or("hard")}).candidates.front();
    } else if (arguments.has("against")) {
        arguments.refuse("against", "names the shooter of a bench with --hiding; add that");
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
    const tools::Conduct shooter = bench.against ? bench.against->conduct : tools::Conduct();
    if (const std::int64_t given_up = shooter.forfeits + shooter.resignations; given_up > 0) {
        note(
            fmt::format("warning: the shooter did not finish {}, and each counts as a shot at every cell{}{}",
                        counted(given_up, "game"), shooter.forfeits > 0 ? ". " : "",
                        tools::first_forfeit_text(*bench.against)));
    }
    const int match_length = request.settings.match_length;
    const std::string fleets = counted(std::ssize(bench.bots.front().shots), "fleet");
    if (arguments.has("json")) {
        Json json{{"rules", request.game->name()},
                  {"fleets", bench.against ? "own" : request.fleets},
                  {"seed", bench.seed},
                  {"against", bench.against ? Json(bench.against->name) : Json()},
                  {"against_forfeits", bench.against ? Json(shooter.forfeits) : Json()}};
        json.update(tools::bench_json(bench.bots, match_length));
        print_json(json);
    } else {
        print(fmt::format(
            "{}, {} rules, seed {}\n\n{}",
            bench.against ? fmt::format("Shots that {} needs to sink {} of each bot (more is better)",
                                        printable(bench.against->name), fleets)
                          : fmt::format("Shots to sink {} ({})", fleets, printable(request.fleets)),
            request.game->name(), bench.seed, tools::bench_text(bench.bots, match_length, stdout_style())));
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
            {{"fleets", "uniform|sequential|perimeter|FILE", "How the fleets are placed (default uniform)"},
             {"games", "N", "How many fleets each bot fires at (default 1000, or all of a file's)"},
             {"precision", "SHOTS",
              "Play until every 95% interval is within ± this many shots, up to --games (then 1000000)"},
             {"hiding", "", "Measure how the bots hide: each places fleets, and never fires"},
             {"against", "BOT", "With --hiding, the bot that fires (default hard)"}},
            {"rules", "match-length", "seed", "jobs", "lanes", "limits", "skip-broken", "json"}),
        bench_bots};
}

}  // namespace seabattle::cli
