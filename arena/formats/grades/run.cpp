#include "arena/formats/grades/run.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "arena/contest/play_out.hpp"
#include "arena/formats/grades/grading.hpp"
#include "arena/formats/grades/levels.hpp"
#include "arena/intake/names.hpp"
#include "arena/intake/stored_bots.hpp"
#include "arena/matches/results_folder.hpp"
#include "protocol/text.hpp"

namespace seabattle::formats {
namespace {

struct GradedClass {
    std::vector<intake::Candidate> candidates;
    std::vector<model::ExcludedBot> rejected;
};

/// Rejects a name that has no version. One that has is graded by it, with a note.
void add_refusals(const intake::Context& context, const GradeRequest& request, GradedClass& whole) {
    const auto is_asked_for = [&](const std::string& name) {
        return request.enters_submitted || std::ranges::any_of(request.bots, [&](const std::string& given) {
                   return context.submissions.spelling_of(given) == name;
               });
    };
    std::ranges::copy_if(intake::never_accepted(context.submissions), std::back_inserter(whole.rejected),
                         is_asked_for, &model::ExcludedBot::name);
    for (const store::Refusal& refusal : context.submissions.refusals()) {
        if (refusal.is_last && refusal.playing && is_asked_for(refusal.name)) {
            context.listener.note(
                fmt::format("note: the last hand-in of {} was refused, so an earlier version is graded",
                            printable(refusal.name)));
        }
    }
}

GradedClass class_of(const intake::Context& context, const GradeRequest& request) {
    GradedClass whole;
    add_refusals(context, request, whole);
    for (const std::string& given : request.bots) {
        if (std::ranges::count(whole.rejected, context.submissions.spelling_of(given),
                               &model::ExcludedBot::name) > 0) {
            continue;
        }
        try {
            intake::add_unless_present(whole.candidates,
                                       intake::find_bot(given, fs::current_path(), context.submissions));
        } catch (const InputError& error) {
            // What is there but is no bot is a student's fault. What is not there is the teacher's slip.
            whole.rejected.push_back(
                {file_stamp(given) ? intake::plain_name(normal_path(given)) : throw, error.what()});
        }
    }
    if (request.enters_submitted) {
        intake::add_submitted(whole.candidates, context.submissions);
    }
    if (whole.candidates.empty() && whole.rejected.empty()) {
        throw InputError(request.enters_submitted
                             ? "--submitted found no submitted bots; add some with seabattle submit"
                             : "grade needs bots: name them, or give --submitted");
    }
    return whole;
}

/// The name of the level that this stands for, as a path or a version may. Otherwise the text as it is.
std::string level_meant(const intake::Context& context, const model::Plan& plan, const std::string& given) {
    if (std::ranges::count(levels_of(plan), given, level_name) > 0) {
        return given;
    }
    intake::Candidate bot;
    try {
        bot = intake::find_bot(given, fs::current_path(), context.submissions);
    } catch (const InputError&) {
        return given;
    }
    // Its fullest name first, as a namesake may have the plain one.
    for (auto name = bot.names.rbegin(); name != bot.names.rend(); ++name) {
        if (std::ranges::any_of(levels_of(plan), [&](const model::Entrant& level) {
                return level_name(level) == *name && level.origin == bot.origin &&
                       level.version == bot.version;
            })) {
            return *name;
        }
    }
    return given;
}

void take_points(const intake::Context& context, const model::Plan& plan, const GradeRequest& request,
                 GradesState& state) {
    Points points;
    for (const auto& [given, worth] : request.points) {
        if (const auto [entry, is_new] = points.emplace(level_meant(context, plan, given), worth); !is_new) {
            throw intake::BadField("points", fmt::format("has {} twice", printable(entry->first)));
        }
    }
    require_levels(points, level_names(plan));
    state.points = points.empty() ? state.points : points;
    if (request.fill && state.points.empty()) {
        throw intake::BadField("fill", "needs --points, such as easy=60,medium=80,hard=100");
    }
}

}  // namespace

contest::Standings rewrite_grades(const intake::Context& context, const fs::path& folder,
                                  const GradeRequest& request) {
    // Looked at first, as opening it to write would migrate it.
    if (contest::format_of(store::Database::open_to_read(folder)).name() != "grades") {
        throw InputError(
            printable(folder.string()) +
            " holds a tournament that has no grades; give a folder that `seabattle grade` has made");
    }
    store::Database::open_to_steer(folder).change_plan([&](model::Plan& plan) {
        GradesState state = contest::state_of<GradesState>(plan);
        take_points(context, plan, request, state);
        // The cells of a sheet belong to the students as they were.
        if (request.fill || !state.sheet) {
            find_students(context, plan, request.fill, state);
        }
        contest::set_state(plan, state);
    });
    context.listener.note(printable(folder.string()) + " has its games, so nothing is played");
    return contest::report_tournament(folder);
}

contest::Standings grade_bots(const intake::Context& context, const GradeRequest& request) {
    const GradedClass whole = class_of(context, request);
    const fs::path folder = matches::results_folder(request.folder, "grades");
    const host::Job job = context.job(request.settings);
    GradingLevels levels = line_up_levels(context, job, *request.game, request.settings, request.levels,
                                          request.points, intake::assign_names(whole.candidates));
    intake::LineUp graded = intake::line_up(context, job, *request.game, request.settings,
                                            {whole.candidates, request.jobs, true});
    model::Plan plan{
        .settings = request.settings, .bots = std::move(graded.bots), .excluded = whole.rejected};
    contest::set_options(plan.settings, GradesOptions{static_cast<int>(levels.levels.size())});
    std::ranges::move(levels.yardsticks, std::back_inserter(plan.bots));
    std::ranges::move(levels.levels, std::back_inserter(plan.bots));
    std::ranges::move(graded.excluded, std::back_inserter(plan.excluded));
    GradesState state{.is_whole_class = request.enters_submitted,
                      .yardsticks = static_cast<int>(levels.yardsticks.size())};
    contest::set_state(plan, state);
    take_points(context, plan, request, state);
    find_students(context, plan, request.fill, state);
    contest::set_state(plan, state);
    store::Database database = contest::create_tournament(folder, std::move(plan), request.seed);
    return contest::play_out(context, database, {request.jobs});
}

}  // namespace seabattle::formats
