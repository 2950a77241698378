#include "arena/tournament/solo.hpp"

#include <utility>

#include "arena/games/battleship/referee.hpp"
#include "arena/support/bytes.hpp"
#include "arena/tournament/file_watch.hpp"
#include "arena/tournament/lockstep.hpp"
#include "arena/tournament/seeds.hpp"
#include "arena/tournament/worker_pool.hpp"

namespace seabattle::tournament {
namespace {

constexpr std::size_t last_words_kept = 2'048;

/// A bot for one match, with what it last wrote to stderr before its first forfeit.
class SoloBot {
public:
    SoloBot(const host::Job& job, host::CoreLease& core, const model::Entrant& bot, MatchTerms terms,
            MatchSeeds seeds, BotHooks hooks)
        : seeds_(std::move(seeds)),
          seated_(job, core, bot.launch, std::move(terms), seeds_.of_seat(0),
                  keeping_last_words(std::move(hooks))) {}

    SeatedBot* seated() { return &seated_; }

    model::Conduct conduct(const std::vector<games::GameRecord>& records, int seat,
                           std::int64_t offset) const {
        model::Conduct conduct{.usage = seated_.usage()};
        for (const games::GameRecord& record : records) {
            const games::Outcome& outcome = record.outcome;
            conduct.resignations += outcome.is_resignation_by(seat) ? 1 : 0;
            if (outcome.is_forfeit_by(seat) && conduct.forfeits++ == 0) {
                conduct.first_forfeit = {offset + (&record - records.data()), outcome.reason, outcome.detail,
                                         last_words_.value_or("")};
            }
        }
        return conduct;
    }

private:
    BotHooks keeping_last_words(BotHooks hooks) {
        hooks.ended = [this](const host::Process& process, const Foul* foul) {
            if (foul != nullptr && !last_words_) {
                last_words_ = process.stderr_text().ending(last_words_kept);
            }
        };
        return hooks;
    }

    std::optional<std::string> last_words_;
    MatchSeeds seeds_;
    SeatedBot seated_;
};

/// A solo record holds the fleet, and then the shots.
std::vector<int> shots_of(const games::GameRecord& record, const Rules& rules) {
    std::vector<int> cells;
    for (ByteReader reader(record.moves); !reader.done();) {
        cells.push_back(static_cast<int>(reader.number()));
    }
    cells.erase(cells.begin(),
                cells.begin() + std::min<std::ptrdiff_t>(std::ssize(cells), rules.ship_cell_count()));
    return cells;
}

SoloMatch play_solo_match(const host::Job& job, const SoloRun& run, const std::vector<model::Entrant>& bots,
                          std::int64_t id, Pace& pace) {
    const auto number = static_cast<int>(id % std::ssize(bots));
    const std::int64_t offset = id / std::ssize(bots) * run.settings.match_length;
    const auto games =
        static_cast<int>(std::min<std::int64_t>(run.settings.match_length, run.settings.games - offset));
    host::CoreLease core(job.host.cores(), job.strict_cpu);
    const auto seat = [&](const model::Entrant& bot, int paced_as, const char* role) {
        BotHooks hooks;
        pace.follow(paced_as, hooks);
        return std::make_unique<SoloBot>(job, core, bot, match_terms(run.game, run.settings, games),
                                         MatchSeeds(run.seed, {bot.name, role}, offset), std::move(hooks));
    };
    const bool hides = run.shooter != nullptr;
    const auto bot = seat(bots[number], number, "");
    const auto shooter = hides ? seat(*run.shooter, static_cast<int>(bots.size()), "shooter") : nullptr;
    // The same for every bot, so that those which leave their fleets to the referee get the same ones.
    const MatchSeeds chance(run.seed, {"", "referee"}, offset);
    std::vector<Fleet> fleets(games);
    const auto referee_for = [&](int game) {
        return std::make_unique<games::BattleshipReferee>(
            run.game.sampler(), games::GameSetup{game, 0, chance.setup(game).seed},
            hides ? std::nullopt : std::optional(fleets[game] = run.fleet(offset + game)));
    };
    const std::vector<games::GameRecord> records = play_match(
        {games, referee_for}, {(hides ? shooter : bot)->seated(), hides ? bot->seated() : nullptr});
    require_unchanged(bots[number]);

    SoloMatch match{.bot = bot->conduct(records, hides ? 1 : 0, offset)};
    if (hides) {
        require_unchanged(*run.shooter);
        match.shooter = shooter->conduct(records, 0, offset);
    }
    const Rules& rules = run.game.rules();
    for (int game = 0; game < games; ++game) {
        const games::Outcome& outcome = records[game].outcome;
        const std::vector<int> shots = shots_of(records[game], rules);
        const int counted = outcome.reason == Reason::fleet_sunk ? static_cast<int>(shots.size())
                            : outcome.winner == 1                ? rules.cell_count()
                                                                 : rules.ship_cell_count();
        match.games.push_back({counted, run.luck ? run.luck(fleets[game], shots) : std::vector<float>()});
    }
    return match;
}

}  // namespace

void play_solo(const host::Job& job, const std::vector<model::Entrant>& bots, const SoloRun& run) {
    const model::Settings& settings = run.settings;
    Pace pace(bots.size() + 1, settings.move_ms);
    const auto play = [&](const host::Job& own, std::int64_t id) {
        return play_solo_match(own, run, bots, id, pace);
    };
    std::vector<SoloMatch> round;
    std::int64_t games_done = 0;
    const auto take = [&](std::vector<SoloMatch>& finished) {
        for (SoloMatch& match : finished) {
            games_done += std::ssize(match.games);
            round.push_back(std::move(match));
            if (round.size() == bots.size() && !run.take(std::exchange(round, {}))) {
                return false;
            }
        }
        run.show_progress({games_done, std::ssize(bots) * settings.games, pace.holdup()});
        return true;
    };
    const std::int64_t rounds = (settings.games + settings.match_length - 1) / settings.match_length;
    run_workers<SoloMatch>(
        job,
        {.to = rounds * std::ssize(bots), .jobs = run.jobs, .in_order = true, .play = play, .take = take});
}

}  // namespace seabattle::tournament
