#include "arena/contest/play_out.hpp"

#include <fmt/format.h>

#include "arena/matches/schedule.hpp"
#include "arena/formats/rounds/systems.hpp"
#include "arena/formats/compare/verdict.hpp"
#include "arena/contest/progress.hpp"
#include "arena/formats/round_robin/curve_precision.hpp"
#include "arena/support/hash.hpp"
#include "arena/support/shell.hpp"
#include "arena/contest/runner.hpp"
#include "arena/matches/seeds.hpp"
#include "arena/contest/verify_games.hpp"
#include "protocol/text.hpp"

namespace seabattle::contest {
namespace {

/// The tests that may end a tournament before its last game.
struct EarlyStop {
    explicit EarlyStop(const store::Database& database) {
        const model::Settings& settings = database.plan().settings;
        if (settings.comparison) {
            comparison.emplace(*settings.comparison, settings.match_length);
        } else if (settings.curve_precision) {
            curves.emplace(*database.game(), *settings.curve_precision);
        }
    }

    bool may_stop() const { return comparison || curves; }
    bool finished() const { return comparison ? comparison->finished() : curves && curves->finished(); }

    bool add(const model::MatchRecord& match) {
        if (comparison) {
            comparison->add(match);
        } else if (curves) {
            curves->add(match);
        }
        return finished();
    }

    std::string status() const {
        if (comparison) {
            return formats::comparison_status(comparison->result());
        }
        return curves && curves->half_width() ? fmt::format("means within ± {:.3g}", *curves->half_width())
                                              : "";
    }

    std::optional<formats::ComparisonTest> comparison;
    std::optional<formats::CurveTest> curves;
};

/// Once all that was due is played: stores the next round, or else that the tournament is complete.
bool go_on(store::Database& database, const formats::Scoreboard& board, bool stops_early,
           formats::RoundLength length) {
    model::Plan plan = database.plan();
    plan.complete = plan.complete || !formats::schedule_more(plan, board, length);
    if (plan.settings.system == model::System::round_robin && !stops_early) {
        plan.postponed =
            matches::schedule_of(plan)->share(plan.settings.shard).missing_from(database.match_ids());
    }
    database.save_plan(plan);
    return !plan.complete;
}

/// In place of a bar, where the number of games is not known beforehand.
std::string round_status(const model::Plan& plan) {
    return plan.rounds.empty()
               ? ""
               : fmt::format("round {}{}", plan.rounds.size(),
                             plan.settings.rounds ? fmt::format(" of {}", *plan.settings.rounds) : "");
}

/// False if it was interrupted.
bool play_missing(const intake::Context& context, store::Database& database, int jobs, EarlyStop& early,
                  Scorekeeper& keeper, const LadderRun* stint) {
    host::Job job = context.job(database.plan().settings);
    job.hidden.push_back(database.folder());
    ProgressTeller teller(context.listener, database.plan().bots, database.plan().settings);
    RunOptions options{
        .stored = [&](const model::MatchRecord& match) { keeper.add(database.plan(), match); },
        .show_progress =
            [&](const matches::PlayProgress& progress) {
                teller.tell(progress, early.may_stop() ? early.status() : round_status(database.plan()));
            },
        .unwatched =
            [&](const model::Entrant& bot, const std::string& file) {
                context.listener.note(
                    fmt::format("note: {} changed while {} played, and is no longer watched. If the bot did "
                                "not write it, its games are those of two bots",
                                printable(file), printable(bot.name)));
            }};
    if (early.may_stop()) {
        options.is_decided = [&](const model::MatchRecord& match) { return early.add(match); };
    }
    try {
        Runner runner(job, database, jobs);
        const auto length = stint == nullptr ? formats::RoundLength::full : formats::RoundLength::brief;
        // A stint plays one round of its own, or a stream of newcomers would stop all play.
        const std::size_t rounds_before = database.plan().rounds.size();
        const auto should_end = [&] {
            return stint != nullptr && database.plan().rounds.size() > rounds_before && stint->should_end();
        };
        do {
            if (!early.finished()) {
                runner.play(options);
            }
        } while (!should_end() && go_on(database, keeper.board(), early.may_stop(), length));
        runner.finish(options);
    } catch (const Interrupted&) {
        return false;
    } catch (const std::exception& error) {
        throw std::runtime_error(
            fmt::format("{}. No bot was charged, and the finished matches are kept; go on with: {}",
                        error.what(), command_to_go_on(database)));
    }
    return true;
}

}  // namespace

store::Database create_tournament(const fs::path& folder, model::Plan plan,
                                  const std::optional<std::string>& seed) {
    plan.arena_version = intake::arena_version();
    plan.seed_scheme = matches::seed_scheme;
    plan.random_seed = !seed;
    plan.stages = {
        {seed.value_or(random_token()), 0, static_cast<int>(plan.bots.size()), 0, plan.settings.games}};
    return store::Database::create(folder, plan);
}

std::string command_to_go_on(const store::Database& database) {
    return fmt::format("seabattle {} {}", database.plan().is_ladder() ? "ladder" : "resume",
                       printable(shell_quoted(database.folder())));
}

Standings play_out(const intake::Context& context, store::Database& database, int jobs, const LadderRun* stint) {
    require_on_schedule(database);
    note_stored_bots(context.submissions, database);
    // Kept up as the matches come, so that an interrupt need not wait for a pass over them all.
    std::optional<Scorekeeper> own_keeper;
    std::optional<Scorekeeper>& kept = stint == nullptr ? own_keeper : stint->keeper;
    Scorekeeper& keeper = kept && kept->can_follow(database) ? *kept : kept.emplace(database);
    EarlyStop early(database);
    keeper.catch_up(database, [&](const model::MatchRecord& match) {
        context.stop.throw_if_stopped();
        early.add(match);
    });
    const bool finished = play_missing(context, database, jobs, early, keeper, stint);
    context.listener.play_ended();
    if (!finished) {
        context.listener.note(fmt::format("Interrupted after {}. Go on with: {}",
                                          counted(database.game_count(), "game"),
                                          command_to_go_on(database)));
    } else if (early.curves && !early.finished()) {
        context.listener.note(fmt::format(
            "warning: --games ran out before the precision was reached ({}); resume with a larger --games",
            early.status()));
    }
    Standings standings = publish(database, keeper.results(database));
    standings.interrupted = !finished;
    return standings;
}

void note_stored_bots(const store::Submissions& submissions, const store::Database& database) {
    for (const model::Entrant& bot : database.plan().bots) {
        if (std::error_code ignored;
            bot.origin != model::Origin::level && fs::exists(submissions.folder(bot.hash), ignored)) {
            submissions.note_use(bot.hash, database.folder());
        }
    }
}

}  // namespace seabattle::contest
