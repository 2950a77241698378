#include "arena/contest/play_out.hpp"

#include <fmt/format.h>

#include "arena/contest/runner.hpp"
#include "arena/contest/verify_games.hpp"
#include "arena/matches/seeds.hpp"
#include "arena/support/hash.hpp"
#include "arena/support/shell.hpp"
#include "protocol/text.hpp"

namespace seabattle::contest {
namespace {

/// Once all that was due is played: stores what comes next, or else that the tournament is complete.
bool schedule_next_round(store::Database& database, const Director& director) {
    model::Plan plan = database.plan();
    const std::int64_t left_over =
        schedule_of(database)->share(plan.settings.shard).missing_from(database.match_ids());
    plan.complete = plan.complete || !director.schedule_next(plan, left_over);
    database.save_plan(plan);
    return !plan.complete;
}

void play_rounds(const intake::Context& context, store::Database& database, Scorekeeper& keeper,
                 const PlayTerms& terms) {
    const auto heed_changes = [&] {
        if (database.follow_plan() || (terms.revise && terms.revise())) {
            throw store::PlanChanged();
        }
    };
    host::Job job = context.job(database.plan().settings);
    job.hidden.push_back(database.folder());
    Runner runner(job, context.listener, database, keeper, terms.jobs);
    do {
        if (!keeper.director().is_decided()) {
            runner.play(heed_changes);
        }
    } while (schedule_next_round(database, keeper.director()));
    runner.finish();
    heed_changes();
}

/// False if it was interrupted.
bool play_missing(const intake::Context& context, store::Database& database,
                  std::optional<Scorekeeper>& keeper, const PlayTerms& terms) {
    for (;;) {
        try {
            play_rounds(context, database, *keeper, terms);
            return true;
        } catch (const store::PlanChanged&) {
            database.follow_plan();
            context.listener.note("note: going on with a change that another command has made");
            read_stored_matches(context, database, keeper);
        } catch (const Interrupted&) {
            return false;
        } catch (const std::exception& error) {
            throw std::runtime_error(
                fmt::format("{}. No bot was charged, and the finished matches are kept; go on with: {}",
                            error.what(), command_to_go_on(database)));
        }
    }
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
    return fmt::format("seabattle {} {}", format_of(database).resume_command(),
                       printable(shell_quoted(database.folder())));
}

void read_stored_matches(const intake::Context& context, const store::Database& database,
                         std::optional<Scorekeeper>& keeper) {
    require_on_schedule(database);
    if (!keeper || !keeper->can_follow(database)) {
        keeper.emplace(database);
    }
    keeper->catch_up(database, [&](const model::MatchRecord& /*match*/) { context.stop.throw_if_stopped(); });
}

Standings play_out(const intake::Context& context, store::Database& database, const PlayTerms& terms,
                   std::optional<Scorekeeper> keeper) {
    note_stored_bots(context.submissions, database);
    // The keeper follows the matches as they come, so that an interrupt need not wait for a pass over them
    // all.
    read_stored_matches(context, database, keeper);
    const bool finished = play_missing(context, database, keeper, terms);
    context.listener.play_ended();
    if (!finished) {
        context.listener.note(fmt::format("Interrupted after {}. Go on with: {}",
                                          counted(database.game_count(), "game"),
                                          command_to_go_on(database)));
    } else if (const std::string warning = keeper->director().closing_warning(); !warning.empty()) {
        context.listener.note(warning);
    }
    Standings standings = publish(database, keeper->results(database));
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
