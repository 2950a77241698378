#include "arena/tools/bench/bench.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "arena/analysis/luck.hpp"
#include "arena/contest/progress.hpp"
#include "arena/matches/results_folder.hpp"
#include "arena/stats/control_variates.hpp"
#include "arena/support/hash.hpp"
#include "arena/tools/bench/bench_fleets.hpp"
#include "arena/tools/bench/figures.hpp"
#include "arena/tools/bench/kept_games.hpp"
#include "arena/tools/bench/solo.hpp"

namespace seabattle::tools {
namespace {

/// Takes the rounds as they come, and says when they are enough.
class BenchCollector {
public:
    BenchCollector(Bench& bench, const BenchRequest& request, Readers readers)
        : bench_(bench),
          request_(request),
          luck_(bench.bots.size(), stats::ControlVariates(request.settings.match_length)) {
        if (request.folder) {
            kept_.emplace(*request.folder, *request.game, bench.seed, readers);
        }
    }

    bool take(std::span<const SoloMatch> round) {
        for (std::size_t bot = 0; bot < round.size(); ++bot) {
            const SoloMatch& match = round[bot];
            bench_.bots[bot].conduct.add(match.bot);
            for (const SoloGame& game : match.games) {
                bench_.bots[bot].shots.push_back(game.shots);
                if (!game.luck.empty()) {
                    luck_[bot].add(game.shots, game.luck);
                }
            }
            if (bench_.other) {
                bench_.other->conduct.add(match.other);
            }
            keep(bench_.bots[bot].name, match.records);
        }
        const auto games = static_cast<double>(bench_.bots.front().shots.size());
        if (!request_.precision || games < next_look_) {
            return true;
        }
        settle();
        // A look costs a fit, so the next waits until the precision may be near.
        next_look_ = games * std::clamp(0.9 * std::pow(widest_ / *request_.precision, 2), 1.05, 2.0);
        return lacks_precision();
    }

    /// As of the last settle().
    bool lacks_precision() const { return request_.precision && widest_ > *request_.precision; }

    /// Brings the adjusted shots and the widest half interval up to date.
    void settle() {
        for (std::size_t bot = 0; bot < luck_.size(); ++bot) {
            bench_.bots[bot].adjusted = luck_[bot].adjusted();
        }
        widest_ = bench_figures(bench_.bots, request_.settings.match_length).widest();
    }

    std::string status() const {
        return widest_ > 0
                   ? fmt::format("within ± {:.3g}, until ± {:g}", widest_, request_.precision.value_or(0))
                   : "";
    }

private:
    void keep(const std::string& bot, std::span<const games::GameRecord> records) {
        const std::string other = bench_.other ? bench_.other->name : request_.fleets + " fleets";
        for (const games::GameRecord& record : kept_ ? records : records.first(0)) {
            kept_->add(request_.hides ? std::array{other, bot} : std::array{bot, other}, record);
        }
    }

    std::optional<KeptGamesWriter> kept_;
    Bench& bench_;
    const BenchRequest& request_;
    std::vector<stats::ControlVariates> luck_;
    double next_look_ = 200;  ///< Fewer games measure their own spread poorly.
    double widest_ = 0;
};

}  // namespace

void require_solo_rules(const Rules& rules, std::string_view command, std::string_view cure) {
    if (rules.mines > 0 || rules.shots == Rules::shots_afloat) {
        throw InputError(fmt::format("{} cannot use {} rules: {}, and in solo play the bot has no fleet; {}",
                                     command, rules.name,
                                     rules.mines > 0 ? "shooting one of the mines costs an own ship"
                                                     : "\"afloat\" gives a shot for each own ship",
                                     cure));
    }
}

Bench bench_bots(const intake::Context& context, BenchRequest request) {
    const games::BattleshipGame& game = games::as_battleship(*request.game, "bench");
    require_solo_rules(game.rules(), "bench", "use seabattle run");
    Bench bench{request.seed.value_or(random_token())};
    const BenchFleets fleets = bench_fleets(request.fleets, game.sampler(), bench.seed);
    model::Settings& settings = request.settings;
    if (fleets.count && !request.games_chosen) {
        settings.games = *fleets.count;
    }
    const host::Job job = context.job(settings);
    if (request.folder) {
        KeptGamesWriter::require_room(matches::results_folder(request.folder, ""));
    }
    const ScratchFolder copies;
    request.entries.copies = copies.path();
    const intake::LineUp entered = intake::line_up(context, job, game, settings, request.entries);
    if (entered.bots.empty()) {
        throw InputError("no bot is left to measure");
    }
    for (const model::Entrant& bot : entered.bots) {
        bench.bots.push_back({bot.name});
    }
    std::vector<model::Entrant> players = entered.bots;
    Solo solo{.game = game, .seed = bench.seed, .hides = request.hides, .fleet = fleets.fleet};
    std::optional<analysis::LuckGauge> gauge;
    if (request.other) {
        players.push_back(intake::line_up(context, job, game, settings,
                                          {.candidates = {*request.other}, .copies = copies.path()})
                              .bots.front());
        bench.other = {players.back().name};
    } else if (fleets.are_uniform) {
        solo.luck = std::bind_front(&analysis::LuckGauge::terms, &gauge.emplace(game.sampler().berths()));
    }
    const bool is_private =
        std::ranges::count(players, model::Origin::submitted, &model::Entrant::origin) > 0;
    BenchCollector collector(bench, request, is_private ? Readers::owner : Readers::anyone);
    contest::ProgressTeller teller(context.listener, players, settings);
    play_solo(job, solo, entered.bots, request.other ? &players.back() : nullptr,
              {settings, request.entries.jobs, request.precision.has_value(),
               std::bind_front(&BenchCollector::take, &collector),
               [&](const matches::PlayProgress& progress) { teller.tell(progress, collector.status()); }});
    context.listener.play_ended();
    collector.settle();
    if (collector.lacks_precision()) {
        context.listener.note(
            fmt::format("warning: the games ran out before the precision was reached ({}); raise --games",
                        collector.status()));
    }
    return bench;
}

}  // namespace seabattle::tools
