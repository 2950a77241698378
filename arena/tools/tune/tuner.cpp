#include "arena/tools/tune/tuner.hpp"

#include <fmt/format.h>

#include "arena/stats/points.hpp"
#include "arena/support/hash.hpp"
#include "arena/tools/bench/bench_fleets.hpp"

namespace seabattle::tools {
namespace {

// The contenders' numbers.
enum TunedRole { tuned, untuned, other_bot, role_count };

}  // namespace

Tuner::Tuner(const host::Job& job, TunerSetup setup, Tuning& tuning)
    : setup_(std::move(setup)),
      tuning_(tuning),
      controls_(tuning.luck_products),
      conditions_(setup_.game, setup_.settings, role_count, &setup_.logs),
      workers_(job, setup_.jobs, conditions_) {
    if (tuning.aim == Aim::score) {
        return;
    }
    const games::BattleshipGame& game = games::as_battleship(setup_.game, "tune");
    const BenchFleets fleets = bench_fleets("uniform", game.sampler(), tuning.seed);
    solo_.emplace(Solo{.game = game, .seed = tuning.seed, .fleet = fleets.fleet});
    if (tuning.aim == Aim::hiding) {
        solo_->shooter = {other_bot, &*setup_.other, setup_.other->name};
    } else if (fleets.are_uniform) {
        solo_->luck = std::bind_front(&analysis::LuckGauge::terms, &gauge_.emplace(game.sampler().berths()));
    }
}

model::Entrant Tuner::with_values(const std::vector<double>& values) const {
    return tools::with_values(setup_.bot, tuning_.parameters, values);
}

matches::PreparedMatch Tuner::prepared(std::int64_t id, int number, const model::Entrant& bot,
                                       std::int64_t match) const {
    const int games = tuning_.schedule.match_length;
    const matches::Contender contender{number, &bot, bot.name};
    if (solo_) {
        return solo_->prepared(id, contender, match * games, games);
    }
    matches::PreparedMatch made{.id = id,
                                .first_game = match * games,
                                .contenders = {contender, {other_bot, &*setup_.other, setup_.other->name}}};
    made.set_games(setup_.game, games, {tuning_.seed, {"bot", "opponent"}, match * games});
    return made;
}

double Tuner::measure(const model::MatchRecord& match) {
    const int seat = tuning_.aim == Aim::hiding ? 1 : 0;
    const Conduct own = conduct_in(match, seat);
    tuning_.forfeits += own.forfeits;
    conduct_[0].add(own);
    if (setup_.other) {
        conduct_[1].add(conduct_in(match, 1 - seat));
    }
    if (!solo_) {
        return stats::match_score(match, seat).points() / static_cast<double>(match.games.size());
    }
    double shots = 0;
    for (const SoloGame& game : solo_->result(match).games) {
        shots += controls_.adjusted(game.shots, game.luck);
        if (!game.luck.empty() && tuning_.is_searching()) {
            controls_.add(game.shots, game.luck);
        }
    }
    return shots / static_cast<double>(match.games.size());
}

void Tuner::take_step() {
    const TuningSchedule& schedule = tuning_.schedule;
    const int step = tuning_.search.step;
    std::vector<double> least_reach;
    least_reach.reserve(tuning_.parameters.size());
    for (const Parameter& parameter : tuning_.parameters) {
        least_reach.push_back(*parameter.is_whole ? 0.55 / (parameter.high - parameter.low) : 0);
    }
    Random random(keyed_hash(tuning_.seed, fmt::format("step {}", step)));
    std::vector<Probe> probes;
    std::vector<model::Entrant> ends;
    while (std::ssize(probes) < schedule.probes) {
        for (const UnitPoint& end : probes.emplace_back(tuning_.search.probe(random, least_reach)).ends) {
            ends.push_back(with_values(tuning_.values_at(end)));
        }
    }
    // A step has an even number of matches, so two ids running are the two ends of one probe, on the same
    // games.
    const std::int64_t first = step * schedule.matches_in_a_step();
    const auto prepare_match = [&](std::int64_t id) {
        matches::PreparedMatch made = prepared(id, tuned, ends[(id - first) % std::ssize(ends)], id / 2);
        made.sequel = id + std::ssize(ends);
        return made;
    };
    std::vector<model::MatchRecord> matches;
    const auto take = [&](std::vector<model::MatchRecord>& finished) {
        std::ranges::move(finished, std::back_inserter(matches));
        setup_.show_progress(conditions_.trust.take_notes());
        return true;
    };
    workers_.play({.from = first,
                   .to = first + schedule.matches_in_a_step(),
                   .in_order = true,
                   .prepared = prepare_match,
                   .take = take});
    std::vector<double> differences(probes.size());
    for (const model::MatchRecord& match : matches) {
        differences[(match.id - first) / 2 % schedule.probes] +=
            tuning_.sign() * (match.id % 2 == 0 ? 1 : -1) * measure(match) /
            static_cast<double>(schedule.repeats);
    }
    controls_.fit();
    tuning_.luck_products = controls_.products();
    tuning_.search.climb(probes, differences);
}

void Tuner::test(const std::function<void()>& save) {
    const std::array<model::Entrant, 2> bots{with_values(tuning_.start()), with_values(tuning_.best())};
    // These games follow those of the search, so it has met none of them.
    const std::int64_t first = tuning_.schedule.steps * tuning_.schedule.matches_in_a_step();
    const auto prepare_match = [&](std::int64_t id) {
        matches::PreparedMatch made = prepared(id, id % 2 == 0 ? untuned : tuned, bots[id % 2], id / 2);
        made.sequel = id + 2;
        return made;
    };
    model::MatchRecord of_start;
    const auto take = [&](std::vector<model::MatchRecord>& finished) {
        for (model::MatchRecord& match : finished) {
            if (match.id % 2 == 0) {
                of_start = std::move(match);
            } else {
                tuning_.tested.push_back({measure(of_start), measure(match)});
            }
        }
        if (!finished.empty()) {
            save();
        }
        setup_.show_progress(conditions_.trust.take_notes());
        return true;
    };
    workers_.play({.from = first + 2 * std::ssize(tuning_.tested),
                   .to = first + 2 * tuning_.schedule.test_matches,
                   .in_order = true,
                   .prepared = prepare_match,
                   .take = take});
    workers_.clear();
}

}  // namespace seabattle::tools
