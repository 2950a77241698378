#include "arena/site/steering_api.hpp"

#include <fmt/format.h>

#include "arena/contest/withdraw.hpp"
#include "arena/formats/ladder/options.hpp"
#include "arena/formats/ladder/run.hpp"
#include "arena/intake/stored_bots.hpp"
#include "protocol/json.hpp"

namespace seabattle::site {
namespace {

Response steered(const LadderVisit& visit, const std::function<std::string()>& change) {
    visit.visitor.require_organiser();
    visit.ladder();
    try {
        const std::string done = change();
        visit.site.context.listener.note("from the organiser's page: " + done);
        return json_response({{"done", done}});
    } catch (const intake::BadField& error) {
        throw HttpError(400, error.field() + " " + error.problem());
    } catch (const InputError& error) {
        throw HttpError(400, error.what());
    }
}

std::string move_deadline(const LadderVisit& visit, const Request& request,
                          const std::vector<std::string>& names) {
    const Deadline deadline = read_deadline(request.parameter("time").value_or(""));
    const bool has_reopened = names.empty() ? set_deadline(visit.now.database.folder(), {}, deadline)
                                            : set_extensions(visit.now.database.folder(),
                                                             visit.site.context.submissions, names, deadline);
    return fmt::format("{} is {}{}",
                       names.empty() ? "the deadline" : "the extension of " + printable(names.front()),
                       deadline ? time_json(deadline).get<std::string>() : "lifted",
                       has_reopened ? ", and the ladder is open again" : "");
}

std::string change_entrant(const LadderVisit& visit, const Request& request, const std::string& name,
                           const std::string& action) {
    using Step = contest::WithdrawRequest::Step;
    static const std::map<std::string, Step> steps{
        {"withdraw", Step::withdraw}, {"void", Step::make_void}, {"undo", Step::undo}};
    const store::Submissions& submissions = visit.site.context.submissions;
    const std::vector<std::string> invited = visit.site.invites.read()->names();
    if (steps.contains(action)) {
        return contest::mark_withdrawal(submissions,
                                        {visit.now.database.folder(), name, steps.at(action), invited});
    }
    if (action == "remove") {
        const int removed = intake::remove_bot(submissions, name).versions;
        return fmt::format("removed {} of {}", counted(removed, "version"), printable(name));
    }
    if (action == "prune") {
        const int removed = submissions.remove_retired(name);
        submissions.prune();
        return fmt::format("freed {} of {}", counted(removed, "old version"), printable(name));
    }
    if (action != "deadline") {
        throw HttpError(404, "the actions are withdraw, void, undo, remove, prune and deadline");
    }
    if (visit.site.invites.read()->links_of(submissions, name).empty()) {
        throw InputError(printable(name, 80) + " has no link, and so needs no extension");
    }
    return move_deadline(visit, request, {submissions.names_of(name).front()});
}

formats::LadderRequest update_of(const LadderVisit& visit, const Request& request) {
    const model::Plan& plan = visit.now.results.plan;
    formats::LadderRequest update{.folder = visit.now.database.folder(), .settings = plan.settings};
    Arguments arguments;
    for (const char* option : {"precision", "games"}) {
        if (const std::optional<std::string> value = request.parameter(option)) {
            arguments.set(option, {*value}, option);
            update.given.insert(option);
        }
    }
    contest::format_of(visit.now.database).read_options(arguments, *visit.now.results.game, update.settings);
    update.settings.games = arguments.integer("games", 1, model::max_games).value_or(plan.settings.games);
    if (const std::optional<std::string> level = request.parameter("level")) {
        // Anything else would be a command to run.
        if (!intake::is_level(*level)) {
            throw InputError(fmt::format("\"{}\" is no built-in level", printable(*level, 40)));
        }
        update.entries.candidates = {intake::find_bot(*level, "/", visit.site.context.submissions)};
    }
    return update;
}

std::string change_ladder(const LadderVisit& visit, const Request& request, const std::string& action) {
    const fs::path& folder = visit.now.database.folder();
    if (action == "deadline") {
        return move_deadline(visit, request, {});
    }
    if (action == "close") {
        formats::steer_ladder(visit.site.context, {.folder = folder, .closes = true});
        return "the ladder is closed, and rates the last versions on fresh games";
    }
    if (action == "reopen") {
        bool is_lifted = false;
        formats::steer_ladder(visit.site.context,
                              {.folder = folder, .reopens = true, .before_reopening = [&] {
                                   is_lifted = lift_passed_deadline(folder);
                               }});
        return is_lifted ? "the ladder is open again, with no deadline" : "the ladder is open again";
    }
    if (action != "update") {
        throw HttpError(404, "the actions are close, reopen, deadline and update");
    }
    formats::steer_ladder(visit.site.context, update_of(visit, request));
    return "the ladder goes on with those settings";
}

}  // namespace

Response steer_entrant(const LadderVisit& visit, const Request& request, const std::string& name,
                       const std::string& action) {
    return steered(visit, [&] { return change_entrant(visit, request, name, action); });
}

Response steer_whole_ladder(const LadderVisit& visit, const Request& request, const std::string& action) {
    return steered(visit, [&] { return change_ladder(visit, request, action); });
}

}  // namespace seabattle::site
