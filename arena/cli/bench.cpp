#include "arena/report/bench.hpp"

#include <fmt/format.h>

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/service/bench.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

int bench_bots(const Arguments& arguments) {
    service::BenchRequest request{.game = read_rules(arguments)};
    request.settings = read_settings(arguments, *request.game, 1'000);
    request.games_chosen = arguments.has("games");
    request.fleets = arguments.text("fleets").value_or(request.fleets);
    request.seed = read_seed(arguments);
    request.field = read_field(arguments, arguments.operands);
    const service::Bench bench = service::bench_bots(Runtime().context(), request);
    for (const model::BenchResult& bot : bench.bots) {
        if (bot.forfeits > 0) {
            note(fmt::format("{} forfeits {}, first at {}", printable(bot.name),
                             counted(bot.forfeits, "game"), printable(bot.first_forfeit)));
        }
    }
    if (arguments.has("json")) {
        Json json{{"rules", request.game->name()}, {"fleets", request.fleets}, {"seed", bench.seed}};
        json.update(report::bench_json(bench.bots));
        print_json(json);
    } else {
        print(fmt::format("Shots to sink {} ({}), {} rules, seed {}\n\n{}",
                          counted(std::ssize(bench.bots.front().shots), "fleet"), printable(request.fleets),
                          request.game->name(), bench.seed, report::bench_text(bench.bots, stdout_style())));
    }
    return exit_done;
}

}  // namespace

Command bench_command() {
    return {"bench",
            "Count the shots that bots need to sink the same fleets",
            {"BOT...", "The bots to measure", 1, many},
            options({{"fleets", "uniform|sequential|perimeter|FILE",
                      "How the fleets are placed (default uniform)"},
                     {"games", "N", "Fleets for each bot (default 1000, or all of a file's)"}},
                    {"rules", "match-length", "seed", "jobs", "limits", "skip-broken", "json"}),
            bench_bots};
}

}  // namespace seabattle::cli
