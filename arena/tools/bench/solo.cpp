#include "arena/tools/bench/solo.hpp"

#include <utility>

#include "arena/games/battleship/referee.hpp"
#include "arena/matches/seeds.hpp"
#include "arena/matches/worker_pool.hpp"

namespace seabattle::tools {

Conduct conduct_in(const model::MatchRecord& match, int seat) {
    Conduct conduct{.usage = match.usage[seat]};
    for (std::size_t number = 0; number < match.games.size(); ++number) {
        const games::GameRecord& game = match.games[number];
        conduct.resignations += game.outcome.is_resignation_by(seat) ? 1 : 0;
        if (game.outcome.is_forfeit_by(seat) && conduct.forfeits++ == 0) {
            conduct.first_forfeit = {match.first_game + static_cast<std::int64_t>(number),
                                     game.outcome.reason, game.outcome.detail, game.stderr_tail};
        }
    }
    return conduct;
}

matches::PreparedMatch Solo::prepared(std::int64_t id, const matches::Contender& bot,
                                      const matches::Contender& other, std::int64_t first_game,
                                      int games) const {
    const auto seeds_of = [&](const matches::Contender& contender, const char* role) {
        return matches::MatchSeeds(seed, {contender.bot->name, role}, first_game).of_seat(0);
    };
    // The same for every bot, so that those which leave their fleets to the referee get the same ones.
    const matches::MatchSeeds chance(seed, {"", "referee"}, first_game);
    const auto referee_for = [=, this](int number) {
        return std::make_unique<games::BattleshipReferee>(
            game.sampler(), games::GameSetup{number, 0, chance.setup(number).seed},
            other.bot != nullptr ? std::nullopt : std::optional(fleet(first_game + number)));
    };
    matches::PreparedMatch prepared{.id = id, .first_game = first_game, .setup = {games, referee_for}};
    prepared.contenders[hides ? 1 : 0] = bot;
    prepared.seeds[hides ? 1 : 0] = seeds_of(bot, "");
    if (other.bot != nullptr) {
        prepared.contenders[hides ? 0 : 1] = other;
        prepared.seeds[hides ? 0 : 1] = seeds_of(other, hides ? "shooter" : "placer");
    }
    return prepared;
}

SoloMatch Solo::result(const model::MatchRecord& match) const {
    SoloMatch result{.bot = conduct_in(match, hides ? 1 : 0),
                     .other = conduct_in(match, hides ? 0 : 1),
                     .records = match.games};
    const Rules& rules = game.rules();
    for (const games::GameRecord& record : match.games) {
        std::vector<int> shots;
        games::BattleshipReferee referee(game.sampler(), {}, std::nullopt);
        referee.play_record(record.moves);
        for (const Event& event : referee.events()) {
            if (event.type == EventType::shot) {
                shots.push_back(rules.index(event.cell));
            }
        }
        const int counted = record.outcome.reason == Reason::fleet_sunk ? static_cast<int>(shots.size())
                            : record.outcome.winner == 1                ? rules.cell_count()
                                                                        : rules.ship_cell_count();
        // An abandoned game has no record.
        const std::optional<Fleet>& placed = referee.waters(1).fleet();
        const std::int64_t number = match.first_game + std::ssize(result.games);
        result.games.push_back(
            {counted, luck ? luck(placed ? *placed : fleet(number), shots) : std::vector<float>()});
    }
    return result;
}

void play_solo(const host::Job& job, const Solo& solo, const std::vector<model::Entrant>& bots,
               const model::Entrant* other, const SoloRun& run) {
    const model::Settings& settings = run.settings;
    const auto prepared = [&](std::int64_t id) {
        const auto number = static_cast<int>(id % std::ssize(bots));
        const std::int64_t first_game = id / std::ssize(bots) * settings.match_length;
        matches::PreparedMatch made = solo.prepared(
            id, {number, &bots[number]}, {static_cast<int>(bots.size()), other}, first_game,
            static_cast<int>(std::min<std::int64_t>(settings.match_length, settings.games - first_game)));
        made.sequel = id + std::ssize(bots);
        return made;
    };
    // Luck is measured by the workers, as it costs about as much as a quick bot's game.
    std::mutex mutex;
    std::map<std::int64_t, SoloMatch> results;
    const auto measure = [&](const model::MatchRecord& match) {
        SoloMatch result = solo.result(match);
        const std::lock_guard lock(mutex);
        results.emplace(match.id, std::move(result));
    };
    matches::Conditions conditions(solo.game, settings, bots.size() + 1, nullptr);
    std::vector<SoloMatch> round;
    std::int64_t games_done = 0;
    const auto take = [&](const std::vector<model::MatchRecord>& finished) {
        for (const model::MatchRecord& match : finished) {
            games_done += std::ssize(match.games);
            std::unique_lock lock(mutex);
            round.push_back(std::move(results.extract(match.id).mapped()));
            lock.unlock();
            if (round.size() == bots.size() && !run.take(std::exchange(round, {}))) {
                return false;
            }
        }
        run.show_progress(conditions.progress(games_done, std::ssize(bots) * settings.games));
        return true;
    };
    const std::int64_t rounds = (settings.games + settings.match_length - 1) / settings.match_length;
    matches::WorkerPool workers(job, run.jobs, conditions);
    workers.play({.to = rounds * std::ssize(bots),
                  .in_order = true,
                  .may_stop_early = run.may_stop_early,
                  .prepared = prepared,
                  .played = measure,
                  .take = take});
    workers.clear();
}

}  // namespace seabattle::tools
