#include "arena/service/bench.hpp"

#include <fmt/format.h>

#include "arena/service/bench_fleets.hpp"
#include "arena/service/progress.hpp"
#include "arena/support/hash.hpp"
#include "arena/tournament/solo.hpp"

namespace seabattle::service {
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

}  // namespace

Bench bench_bots(const Context& context, BenchRequest request) {
    const games::BattleshipGame& game = games::as_battleship(*request.game, "bench");
    require_solo_rules(game.rules());
    Bench bench{request.seed.value_or(random_token())};
    const BenchFleets fleets = bench_fleets(request.fleets, game.sampler(), bench.seed);
    model::Settings& settings = request.settings;
    if (fleets.count && !request.games_chosen) {
        settings.games = *fleets.count;
    }
    const host::Job job = context.job(settings);
    const LineUp entered = line_up(context, job, game, settings, request.field);
    if (entered.bots.empty()) {
        throw InputError("no bot is left to measure");
    }
    ProgressTeller teller(context.listener, entered.bots, settings);
    const auto show = [&](const tournament::Progress& progress) { teller.tell(progress); };
    bench.bots = tournament::play_solo(job, entered.bots,
                                       {game, settings, bench.seed, request.field.jobs, fleets.fleet, show});
    context.listener.play_ended();
    return bench;
}

}  // namespace seabattle::service
