#include <fmt/format.h>

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/intake/candidate.hpp"
#include "arena/service/remove_bot.hpp"
#include "arena/support/shell.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

void list_bots(const Arguments& arguments, const store::Submissions& submissions) {
    Json json{{"levels", Json::array()}, {"submitted", Json::array()}};
    std::vector<std::vector<std::string>> level_rows{{"Level", "How it plays"}};
    for (const intake::LevelInfo& level : intake::levels()) {
        level_rows.push_back({std::string(level.name), std::string(level.summary)});
        json["levels"].push_back({{"name", level.name}, {"summary", level.summary}});
    }
    std::vector<std::vector<std::string>> rows{{"Submitted", "Version", "Hash", "When", "Runs"}};
    for (const store::Submission& bot : submissions.all()) {
        std::string command;
        for (const std::string& word : bot.manifest.run) {
            command += shell_quoted(word) + " ";
        }
        rows.push_back({printable(bot.name), std::to_string(bot.version), printable(bot.hash.substr(0, 12)),
                        printable(bot.submitted), printable(command, 60)});
        json["submitted"].push_back({{"name", bot.name},
                                     {"version", bot.version},
                                     {"hash", bot.hash},
                                     {"submitted", bot.submitted},
                                     {"command", bot.manifest.run}});
    }
    if (arguments.has("json")) {
        print_json(json);
    } else {
        print(format_table(level_rows, "l", stdout_style()) + "\n" +
              (rows.size() == 1 ? "No submitted bots yet: seabattle submit PATH --name NAME\n"
                                : format_table(rows, "lrl", stdout_style())));
    }
}

int manage_bots(const Arguments& arguments) {
    const store::Submissions& submissions = user_store();
    const std::vector<std::string>& words = arguments.operands;
    const auto tell = [&](const Json& json, const std::string& text) {
        arguments.has("json") ? print_json(json) : print(text);
    };
    if (words.empty()) {
        list_bots(arguments, submissions);
    } else if (words.size() == 2 && words[0] == "remove") {
        const store::Submissions::Removal removal = service::remove_bot(submissions, words[1]);
        tell({{"removed", removal.versions}, {"kept_for_tournaments", removal.kept_for_tournaments}},
             fmt::format(
                 "Removed {} of {}.{}\n", counted(removal.versions, "version"), printable(words[1]),
                 removal.kept_for_tournaments == 0
                     ? ""
                     : " Its tournaments can still be resumed; `seabattle bots prune` frees the space."));
    } else if (words.size() == 1 && words[0] == "prune") {
        const int deleted = submissions.prune();
        tell({{"deleted", deleted}},
             fmt::format("Deleted the files of {}.\n", counted(deleted, "removed bot")));
    } else {
        throw InputError("bots takes nothing, `remove NAME` or `prune`" +
                         (words[0] == "remove" ? "" : did_you_mean(words[0], {"remove", "prune"})));
    }
    return exit_done;
}

}  // namespace

Command bots_command() {
    return {"bots",
            "List the levels and submitted bots, or remove one",
            {"[remove NAME | prune]",
             "Forget NAME or NAME@VERSION; or delete the files of removed bots that no unfinished tournament "
             "needs",
             0, 2},
            options({}, {"json"}),
            manage_bots};
}

}  // namespace seabattle::cli
