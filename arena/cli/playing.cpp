#include "arena/cli/playing.hpp"

#include <fmt/format.h>

#include <csignal>

#include "arena/cli/options.hpp"
#include "arena/cli/progress.hpp"
#include "arena/report/comparison.hpp"
#include "arena/report/report.hpp"
#include "arena/stats/curve_precision.hpp"
#include "arena/tournament/runner.hpp"
#include "arena/tournament/seeds.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

/// The tests that may end a tournament before its last game.
struct EarlyStop {
    explicit EarlyStop(const store::Database& database) {
        const store::Settings& settings = database.plan().settings;
        if (settings.comparison) {
            comparison.emplace(*settings.comparison, settings.match_length);
        } else if (settings.curve_precision) {
            curves.emplace(database.game(), *settings.curve_precision);
        }
    }

    bool add(const store::MatchRecord& match) {
        const auto feed = [&](auto& test) {
            test.add(match);
            return test.finished();
        };
        return comparison ? feed(*comparison) : feed(*curves);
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

std::string quoted_folder(const store::Database& database) {
    return printable(store::shell_quoted(database.folder()));
}

std::string resume_line(const store::Database& database) {
    return "seabattle resume " + quoted_folder(database);
}

/// False if it was interrupted.
bool play_missing(host::Host& host, store::Database& database, int jobs, EarlyStop& stop) {
    Progress progress;
    tournament::RunOptions options{.jobs = jobs, .show_progress = [&](std::int64_t done, std::int64_t games) {
                                       progress.show(done, games, stop.status());
                                   }};
    if (stop.comparison || stop.curves) {
        options.is_decided = [&](const store::MatchRecord& match) { return stop.add(match); };
    }
    try {
        tournament::play_tournament(host, database, options);
    } catch (const host::Interrupted&) {
        return false;
    } catch (const std::exception& error) {
        throw std::runtime_error(
            fmt::format("{}. No bot was charged, and the finished matches are kept; go on with: {}",
                        error.what(), resume_line(database)));
    }
    return true;
}

/// The files come first, in case nobody reads stdout to its end; but a full disk must not hide the result.
void write_and_show(const store::Database& database, const std::function<void(const stats::Summary&)>& show) {
    const stats::Summary summary = stats::summarize(database);
    try {
        report::write_reports(database, summary);
    } catch (const std::system_error&) {
        show(summary);
        throw;
    }
    show(summary);
}

void show_standings(const Arguments& arguments, const store::Database& database,
                    const stats::Summary& summary, const std::optional<stats::ComparisonTest>& comparison) {
    const store::Plan& plan = database.plan();
    if (!arguments.has("json")) {
        print(report::leaderboard_text(database, summary, stdout_style()));
        if (comparison) {
            print(fmt::format(
                "\n{}\n{}\n", report::comparison_status(comparison->result()),
                report::comparison_sentence(comparison->result(), plan.bots[0].name, plan.bots[1].name)));
        }
    } else if (comparison) {
        Json json = report::comparison_json(comparison->result());
        json["complete"] = plan.complete;
        json["seed"] = plan.complete ? Json(plan.stages.front().seed) : Json(nullptr);
        print_json(json);
    } else {
        print_json(report::leaderboard_json(database, summary));
    }
}

}  // namespace

int start_tournament(host::Host& host, const Arguments& arguments, const store::Settings& settings,
                     LineUp entered, const fs::path& folder, int jobs) {
    const int bot_count = static_cast<int>(entered.bots.size());
    if (bot_count < 2) {
        throw InputError(
            fmt::format("a tournament needs two bots, and {} can play; name more, such as a level",
                        bot_count == 0 ? "none" : "only one"));
    }
    store::Database database = store::Database::create(
        folder, {.arena_version = arena_version(),
                 .seed_scheme = tournament::seed_scheme,
                 .random_seed = !arguments.has("seed"),
                 .settings = settings,
                 .bots = std::move(entered.bots),
                 .excluded = std::move(entered.excluded),
                 .stages = {{read_seed(arguments), 0, bot_count, 0, settings.games}}});
    return finish_tournament(host, arguments, database, jobs);
}

int finish_tournament(host::Host& host, const Arguments& arguments, store::Database& database, int jobs) {
    host.hide(store::Submissions().home());
    host.hide(database.folder());
    note_stored_bots(database);
    EarlyStop stop(database);
    const bool finished = play_missing(host, database, jobs, stop);
    // Everything is stored by now, so Ctrl-C may cut the reports short.
    std::signal(SIGINT, SIG_DFL);
    if (!finished) {
        note(fmt::format("Interrupted after {}. Go on with: {}", counted(database.game_count(), "game"),
                         resume_line(database)));
    } else if (stop.curves && !stop.curves->finished()) {
        note(fmt::format(
            "warning: --games ran out before the precision was reached ({}); resume with a larger --games",
            stop.status()));
    }
    const auto show = [&](const stats::Summary& summary) {
        show_standings(arguments, database, summary, stop.comparison);
    };
    // Ctrl-C wants an answer within a second, and refereeing many games again takes longer.
    constexpr std::int64_t most_games_to_measure_at_once = 20'000;
    if (!finished && database.game_count() > most_games_to_measure_at_once) {
        const stats::Summary results = stats::summarize_results(database);
        arguments.has("json") ? show(results)
                              : print(report::standings_text(database.plan(), results, stdout_style()));
        note("For the full reports: seabattle report " + quoted_folder(database));
        return exit_interrupted;
    }
    write_and_show(database, show);
    note("Results are in " + printable(database.folder().string()));
    if (!finished) {
        return exit_interrupted;
    }
    const bool unproven = stop.comparison && database.plan().settings.comparison->require &&
                          stop.comparison->result().verdict != stats::Verdict::h1;
    return unproven ? exit_failed : exit_done;
}

void note_stored_bots(const store::Database& database) {
    const store::Submissions submissions;
    for (const store::Entrant& bot : database.plan().bots) {
        if (bot.origin != store::Origin::level && fs::exists(submissions.folder(bot.hash))) {
            submissions.note_use(bot.hash, database.folder());
        }
    }
}

void publish(const Arguments& arguments, const store::Database& database) {
    write_and_show(database, [&](const stats::Summary& summary) {
        show_standings(arguments, database, summary, std::nullopt);
    });
}

}  // namespace seabattle::cli
