#include "arena/service/play_out.hpp"

#include <fmt/format.h>

#include "arena/report/comparison.hpp"
#include "arena/service/progress.hpp"
#include "arena/stats/curve_precision.hpp"
#include "arena/support/shell.hpp"
#include "arena/tournament/runner.hpp"
#include "arena/tournament/verify.hpp"
#include "protocol/text.hpp"

namespace seabattle::service {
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
            return report::comparison_status(comparison->result());
        }
        return curves && curves->half_width() ? fmt::format("means within ± {:.3g}", *curves->half_width())
                                              : "";
    }

    std::optional<stats::ComparisonTest> comparison;
    std::optional<stats::CurveTest> curves;
};

std::string resume_line(const store::Database& database) {
    return "seabattle resume " + printable(shell_quoted(database.folder()));
}

/// False if it was interrupted.
bool play_missing(const Context& context, store::Database& database, int jobs, EarlyStop& early,
                  stats::Summarizer& summarizer) {
    host::Job job = context.job(database.plan().settings);
    job.hidden.push_back(database.folder());
    ProgressTeller teller(context.listener, database.plan().bots, database.plan().settings);
    tournament::RunOptions options{
        .jobs = jobs,
        .stored = [&](const model::MatchRecord& match) { summarizer.add(match); },
        .show_progress = [&](const tournament::Progress& progress) { teller.tell(progress, early.status()); },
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
        if (!early.finished()) {
            tournament::play_tournament(job, database, options);
        }
        model::Plan plan = database.plan();
        plan.complete = true;
        database.save_plan(plan);
    } catch (const Interrupted&) {
        return false;
    } catch (const std::exception& error) {
        throw std::runtime_error(
            fmt::format("{}. No bot was charged, and the finished matches are kept; go on with: {}",
                        error.what(), resume_line(database)));
    }
    return true;
}

}  // namespace

Standings play_out(const Context& context, store::Database& database, int jobs) {
    tournament::require_on_schedule(database);
    note_stored_bots(context.submissions, database);
    // Kept up as the matches come, so that an interrupt need not wait for a pass over them all.
    stats::Summarizer summarizer(database.plan(), *database.game());
    EarlyStop early(database);
    database.for_each_match([&](const model::MatchRecord& match) {
        context.stop.throw_if_stopped();
        summarizer.add(match);
        early.add(match);
    });
    const bool finished = play_missing(context, database, jobs, early, summarizer);
    context.listener.play_ended();
    if (!finished) {
        context.listener.note(fmt::format("Interrupted after {}. Go on with: {}",
                                          counted(summarizer.games(), "game"), resume_line(database)));
    } else if (early.curves && !early.finished()) {
        context.listener.note(fmt::format(
            "warning: --games ran out before the precision was reached ({}); resume with a larger --games",
            early.status()));
    }
    Standings standings = publish(database, summarizer, early.comparison);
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

}  // namespace seabattle::service
