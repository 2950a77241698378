#include "arena/tournament/runner.hpp"

#include <algorithm>

#include "arena/pairing/pairer.hpp"
#include "arena/tournament/file_watch.hpp"
#include "arena/tournament/lockstep.hpp"
#include "arena/tournament/logs.hpp"
#include "arena/tournament/seeds.hpp"
#include "arena/tournament/workers.hpp"

namespace seabattle::tournament {
namespace {

/// What a worker needs to play any match of one tournament.
class MatchRunner {
public:
    explicit MatchRunner(const store::Database& database)
        : plan_(database.plan()),
          game_(*database.game()),
          terms_(match_terms(game_, plan_.settings, 0)),
          logs_(database.folder(), plan_.settings.transcript) {}

    model::MatchRecord play(const host::Job& job, const pairing::ScheduledMatch& match) {
        const MatchSeeds seeds = match_seeds(plan_, match);
        MatchTerms terms = terms_;
        terms.games = match.games;
        host::CoreLease core(job.host.cores(), job.strict_cpu);
        const auto seat_bot = [&](int seat) {
            const model::Entrant& bot = plan_.bots[match.bots[seat]];
            return SeatedBot(job, core, bot.launch, terms, seeds.of_seat(seat),
                             logs_.hooks(bot.name, "match-" + std::to_string(match.id)));
        };
        check_files(match);
        std::array<SeatedBot, 2> players{seat_bot(0), seat_bot(1)};
        std::vector<games::GameRecord> games =
            play_match({match.games, [&](int game) { return game_.start(seeds.setup(game)); }},
                       {&players.front(), &players.back()});
        check_files(match);
        // The signal that stops the arena may have reached the bots first, as it does under a job scheduler.
        if (std::ranges::any_of(
                games, [](const games::GameRecord& game) { return is_forfeit(game.outcome.reason); })) {
            job.stop.throw_if_stopped();
        }
        return {match.id,
                match.first_game,
                match.bots,
                std::move(games),
                {players[0].usage(), players[1].usage()}};
    }

private:
    void check_files(const pairing::ScheduledMatch& match) {
        for (const int bot : match.bots) {
            if (const std::optional<std::string> file = files_.changed_file(plan_.bots[bot])) {
                throw std::runtime_error(FileWatch::complaint(plan_.bots[bot], *file));
            }
        }
    }

    const model::Plan& plan_;
    const games::Game& game_;
    MatchTerms terms_;
    Logs logs_;
    FileWatch files_;
};

}  // namespace

void play_tournament(const host::Job& job, store::Database& database, const RunOptions& options) {
    const std::unique_ptr<pairing::Pairer> pairer = pairing::pairer_for(database.plan());
    const pairing::Share share = pairer->share(database.plan().settings.shard);
    const std::vector<bool> stored = database.stored_matches();
    std::int64_t games_done = database.game_count();
    bool decided = false;
    const auto commit = [&](std::vector<model::MatchRecord>& finished) {
        std::size_t kept = 0;
        for (; kept < finished.size() && !decided; ++kept) {
            decided = options.is_decided && options.is_decided(finished[kept]);
        }
        finished.resize(kept);
        if (kept > 0) {
            database.add_matches(finished);
        }
        for (const model::MatchRecord& match : finished) {
            games_done += std::ssize(match.games);
            options.stored(match);
        }
        options.show_progress(games_done, share.games);
        return !decided;
    };
    MatchRunner runner(database);
    run_workers(job, {.from = share.from,
                      .to = share.to,
                      .jobs = options.jobs,
                      .in_order = static_cast<bool>(options.is_decided),
                      .is_done = [&](std::int64_t id) { return id < std::ssize(stored) && stored[id]; },
                      .play = [&](const host::Job& own,
                                  std::int64_t id) { return runner.play(own, pairer->match(id)); },
                      .take = commit});
}

}  // namespace seabattle::tournament
