#include "arena/tools/tune/tuner.hpp"

#include <fmt/format.h>

#include "arena/stats/points.hpp"
#include "arena/support/hash.hpp"
#include "arena/tools/bench/bench_fleets.hpp"

namespace seabattle::tools {
namespace {

// The contenders' numbers.
enum TunedRole { tuned, untuned, first_other };

constexpr std::array whole_range{0.0, 1.0};

}  // namespace

Tuner::Tuner(const host::Job& job, TunerSetup setup, Tuning& tuning)
    : setup_(std::move(setup)),
      tuning_(tuning),
      controls_(tuning.luck_products),
      conduct_(1 + setup_.others.size()),
      conditions_(setup_.game, setup_.settings, first_other + setup_.others.size(), &setup_.logs),
      workers_(job, setup_.jobs, conditions_) {
    if (tuning.aim == Aim::score) {
        return;
    }
    const games::BattleshipGame& game = games::as_battleship(setup_.game, "tune");
    const BenchFleets fleets = bench_fleets("uniform", game.sampler(), tuning.seed);
    solo_.emplace(Solo{.game = game, .seed = tuning.seed, .fleet = fleets.fleet});
    solo_->hides = tuning.aim == Aim::hiding;
    if (!solo_->hides && fleets.are_uniform) {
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
    matches::Contender other;
    if (!setup_.others.empty()) {
        const auto index = static_cast<int>(match % std::ssize(setup_.others));
        other = {first_other + index, &setup_.others[index], setup_.others[index].name};
    }
    if (solo_) {
        return solo_->prepared(id, contender, other, match * games, games);
    }
    matches::PreparedMatch made{.id = id, .first_game = match * games, .contenders = {contender, other}};
    made.set_games(setup_.game, games, {tuning_.seed, {"bot", "opponent"}, match * games});
    return made;
}

double Tuner::plain_mean(const model::MatchRecord& match) const {
    double sum = solo_ ? 0 : stats::match_score(match, 0).points();
    for (const SoloGame& game : solo_ ? solo_->result(match).games : std::vector<SoloGame>()) {
        sum += game.shots;
    }
    return sum / static_cast<double>(match.games.size());
}

void Tuner::try_values(std::size_t parameter, std::array<double, 2> shares, const UnitPoint& rest,
                       std::int64_t from, std::int64_t to, Effect& effect) {
    std::vector<model::Entrant> ends;
    for (const double end : shares) {
        UnitPoint point = rest;
        point[parameter] = end;
        ends.push_back(with_values(tuning_.values_at(point)));
    }
    const int seat = tuning_.aim == Aim::hiding ? 1 : 0;
    model::MatchRecord low;
    const auto take = [&](std::vector<model::MatchRecord>& finished) {
        for (model::MatchRecord& match : finished) {
            if (match.id % 2 == 0) {
                low = std::move(match);
                continue;
            }
            for (std::size_t game = 0; game < match.games.size(); ++game, ++effect.games) {
                // A forfeit may come before the parameter is read.
                effect.games_changed +=
                    match.games[game] != low.games[game] || match.games[game].outcome.is_forfeit_by(seat) ? 1
                                                                                                          : 0;
            }
            if (shares == whole_range) {
                effect.differences.push_back(plain_mean(match) - plain_mean(low));
            }
        }
        setup_.show_progress(conditions_.trust.take_notes());
        return true;
    };
    const auto prepare_match = [&](std::int64_t id) {
        matches::PreparedMatch made = prepared(id, tuned, ends[id % 2], id / 2);
        made.sequel = id + period(2);
        return made;
    };
    workers_.play(
        {.from = 2 * from, .to = 2 * to, .in_order = true, .prepared = prepare_match, .take = take});
}

void Tuner::try_parameters() {
    constexpr std::int64_t games_to_be_idle = 100;
    const TuningSchedule& schedule = tuning_.schedule;
    const std::int64_t all_matches = schedule.games() / schedule.match_length;
    const std::int64_t matches =
        std::clamp<std::int64_t>(all_matches / 20 / std::ssize(tuning_.parameters), 5, 20);
    const std::int64_t more = std::max<std::int64_t>(games_to_be_idle / 2 / schedule.match_length, 2);
    std::vector<Effect> effects(tuning_.parameters.size());
    Random random(keyed_hash(tuning_.seed, "trial"));
    std::int64_t next = all_matches;
    for (std::size_t index = 0; index < effects.size(); ++index) {
        UnitPoint rest = tuning_.search.point;
        try_values(index, whole_range, rest, next, next + matches, effects[index]);
        next += matches;
        // Its ends may be alike, or it may matter only once another has left its start.
        for (int attempt = 0; attempt < 2 && effects[index].is_idle(); ++attempt, next += more) {
            std::ranges::generate(rest, [&] { return random.unit(); });
            try_values(index, attempt == 0 ? std::array{0.0, 0.5} : std::array{random.unit(), 1.0}, rest,
                       next, next + more, effects[index]);
        }
    }
    tuning_.effects = effects;
}

double Tuner::measure(const model::MatchRecord& match) {
    const int seat = tuning_.aim == Aim::hiding ? 1 : 0;
    const Conduct own = conduct_in(match, seat);
    tuning_.forfeits += own.forfeits;
    conduct_[0].add(own);
    if (!setup_.others.empty()) {
        const std::int64_t number = match.first_game / tuning_.schedule.match_length;
        conduct_[1 + number % std::ssize(setup_.others)].add(conduct_in(match, 1 - seat));
    }
    if (!solo_) {
        return plain_mean(match);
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
        made.sequel = id + period(std::ssize(ends));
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
        made.sequel = id + period(2);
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
