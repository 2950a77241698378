#include "arena/formats/ladder/run.hpp"

#include <fmt/format.h>

#include "arena/cli/config.hpp"
#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/cli/standings.hpp"
#include "arena/site/terms.hpp"
#include "arena/site/upload_log.hpp"
#include "arena/support/shell.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

std::vector<Option> ladder_options() {
    std::vector<Option> own = contest::format_named("ladder")->options();
    own.push_back({"config", "FILE", "Read bots and options from this JSON file; flags override it"});
    return options(own, {"anchor", "rules", "match-length", "jobs", "lanes", "limits", "skip-broken",
                         "transcript", "json"});
}

/// Only a server checks uploads, and final standings must not lack one that came in time.
void require_checked(const formats::LadderRequest& request, const site::UploadLog& uploads) {
    if (request.reopens || !store::Database::exists(request.folder) || store::is_locked(request.folder)) {
        return;
    }
    const model::Plan plan = store::Database::open_to_read(request.folder).plan();
    if (const int count = request.closes || plan.closed_at_match ? uploads.unchecked(user_store(), plan) : 0;
        count > 0) {
        throw InputError(
            fmt::format("the final standings would lack {} that the site has not checked yet; run `seabattle "
                        "serve {}` first, or withdraw whoever is not to count",
                        counted(count, "upload"), printable(shell_quoted(request.folder))));
    }
}

int run_ladder(const Arguments& arguments) {
    const std::vector<intake::Candidate> configured = configured_bots(arguments);
    if (arguments.operands.front().empty()) {
        throw InputError("ladder needs a folder: seabattle ladder DIR [BOT...]");
    }
    formats::LadderRequest request{.folder = arguments.operands.front(), .game = read_rules(arguments)};
    request.settings = read_settings(arguments, *request.game, *contest::format_named("ladder"));
    request.entries = read_entry_list(arguments, {arguments.operands.begin() + 1, arguments.operands.end()});
    request.entries.candidates.insert(request.entries.candidates.begin(), configured.begin(),
                                      configured.end());
    request.anchor = arguments.text("anchor");
    request.seed = read_seed(arguments);
    for (const Option& option : ladder_options()) {
        if (arguments.has(option.name)) {
            request.given.insert(option.name);
        }
    }
    request.closes = arguments.has("close");
    request.reopens = arguments.has("reopen");
    if (request.closes && request.reopens) {
        arguments.refuse("reopen",
                         "does not go with --close; give one and then the other, for new fresh games");
    }
    request.before_reopening = [&] {
        if (site::lift_passed_deadline(request.folder)) {
            note(
                "The deadline had passed, and is lifted; `seabattle serve --deadline` or the organiser's "
                "page sets another");
        }
    };
    const site::StoredUploads uploads(request.folder);
    request.came_in_time = [&](const store::Submission& bot) { return uploads.has_made(user_store(), bot); };
    require_checked(request, uploads);
    try {
        return show_played(arguments, formats::run_ladder(Runtime().context(), request));
    } catch (const intake::BadField& error) {
        arguments.refuse(error.field(), error.problem());
    }
}

}  // namespace

Command ladder_command() {
    // These are single steps, and so have no place in a config file.
    std::vector<Option> all = ladder_options();
    all.insert(all.begin(),
               {{"close", "", "Take no more versions, and rate the last ones on fresh games alone"},
                {"reopen", "", "Take versions again, and count every game"}});
    return {"ladder",
            "Start a ladder of the submitted bots, or bring it up to date",
            {"DIR [BOT...]", "The ladder's folder, and any bots beside the submitted ones", 1, many},
            all,
            run_ladder};
}

}  // namespace seabattle::cli
