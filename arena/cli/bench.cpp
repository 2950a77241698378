#include "arena/report/bench.hpp"

#include <fmt/format.h>

#include "arena/cli/bench_fleets.hpp"
#include "arena/cli/line_up.hpp"
#include "arena/cli/options.hpp"
#include "arena/cli/progress.hpp"
#include "arena/tournament/solo.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

void require_solo_rules(const Rules& rules) {
    if (rules.mines > 0 || rules.shots == Rules::shots_afloat) {
        throw InputError(fmt::format(
            "bench cannot use {} rules: {}, and in solo play the bot has no fleet; use seabattle run",
            rules.name,
            rules.mines > 0 ? "shooting one of the mines costs an own ship"
                            : "\"afloat\" gives a shot for each own ship"));
    }
}

std::vector<report::BenchEntry> measure_bots(host::Host& host, const std::vector<store::Entrant>& bots,
                                             tournament::SoloRun run) {
    std::vector<tournament::SoloResult> results;
    {
        Progress progress;
        run.show_progress = [&](std::int64_t done, std::int64_t games) { progress.show(done, games); };
        results = tournament::play_solo(host, bots, run);
    }
    std::vector<report::BenchEntry> entries;
    for (std::size_t bot = 0; bot < bots.size(); ++bot) {
        tournament::SoloResult& result = results[bot];
        if (result.forfeits > 0) {
            note(fmt::format("{} forfeits {}, first at {}", printable(bots[bot].name),
                             counted(result.forfeits, "game"), printable(result.first_forfeit)));
        }
        entries.push_back({bots[bot].name, std::move(result.shots), result.forfeits, result.usage});
    }
    return entries;
}

int bench_bots(const Arguments& arguments) {
    const games::GamePointer rules = read_rules(arguments);
    const games::BattleshipGame& game = games::as_battleship(*rules, "bench");
    require_solo_rules(game.rules());
    const std::string seed = read_seed(arguments);
    const std::string style = arguments.text("fleets").value_or("uniform");
    const BenchFleets fleets = bench_fleets(style, game.sampler(), seed);
    const store::Settings settings = read_settings(arguments, game, fleets.count.value_or(1'000));
    const Invitation invitation{.candidates = find_bots(arguments.operands), .jobs = read_jobs(arguments)};

    host::catch_interrupts();
    host::Host host(settings.strict_cpu);
    const LineUp entered = line_up(host, arguments, game, read_terms(arguments, settings), invitation);
    if (entered.bots.empty()) {
        throw InputError("no bot is left to measure");
    }
    const std::vector<report::BenchEntry> entries =
        measure_bots(host, entered.bots, {game, settings, seed, invitation.jobs, fleets.fleet});
    if (arguments.has("json")) {
        Json json{{"rules", game.name()}, {"fleets", style}, {"seed", seed}};
        json.update(report::bench_json(entries));
        print_json(json);
    } else {
        print(fmt::format("Shots to sink {} ({}), {} rules, seed {}\n\n{}", counted(settings.games, "fleet"),
                          printable(style), game.name(), seed, report::bench_text(entries, stdout_style())));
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
