#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/cli/standings.hpp"
#include "arena/contest/play_out.hpp"
#include "arena/contest/publishing.hpp"
#include "arena/report/state.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

int publish_page(const Arguments& arguments) {
    if (arguments.has("public") && arguments.has("for")) {
        arguments.refuse(
            "for", "does not go with --public: one page is for one entrant, and the other for everybody");
    }
    const std::string file = arguments.text("out").value_or("");
    if (file.empty()) {
        arguments.refuse("out", "is needed: the file for the page");
    }
    contest::write_page(user_store(), {arguments.operands[0], file, arguments.text("for"),
                                       arguments.text("title"), arguments.text("anchor")});
    if (arguments.has("json")) {
        print_json({{"file", file}});
    }
    note("Wrote " + printable(file));
    return exit_done;
}

int report_tournament(const Arguments& arguments) {
    if (arguments.has("public") || arguments.has("for")) {
        return publish_page(arguments);
    }
    for (const char* option : {"out", "title"}) {
        if (arguments.has(option)) {
            arguments.refuse(option, "goes with --public or --for");
        }
    }
    const store::Database database = store::Database::open_to_read(arguments.operands[0]);
    const contest::Standings standings = contest::publish(
        database, contest::anchored(user_store(), contest::sum_up(database), arguments.text("anchor")));
    show_standings(arguments, standings);
    if (const report::State state = report::state_of(standings.results); !database.plan().complete) {
        note(report::state_sentence(standings.results) +
             (state == report::State::stopped ? " Go on with: " + contest::command_to_go_on(database) : ""));
    }
    note("Wrote " + printable((standings.folder / "report.html").string()));
    return exit_done;
}

}  // namespace

Command report_command() {
    return {
        "report",
        "Write the reports again, or a page to publish",
        {"DIR", "A results folder", 1, 1},
        options(
            {{"public", "", "Write only a page of standings, which has no fleets, maps, logs or commands"},
             {"for", "NAME", "Write only one entrant's feedback page, with their games, forfeits and stderr"},
             {"out", "FILE", "The file for that page"},
             {"anchor", "BOT", "Rate this bot 0 in these reports (default: as the tournament was run)"},
             {"title", "TEXT", "Its title (default: from the folder's name)"}},
            {"json"}),
        report_tournament};
}

}  // namespace seabattle::cli
