#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/intake/candidate.hpp"
#include "arena/intake/stored_bots.hpp"
#include "arena/intake/submit.hpp"
#include "arena/support/shell.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

Json version_json(const store::Submission& bot) {
    Json json = store::attempt_json(bot);
    json.update({{"version", bot.version},
                 {"hash", bot.hash},
                 {"command", bot.manifest.run},
                 {"build", bot.manifest.build},
                 {"chosen", bot.is_chosen}});
    return json;
}

std::string shown_name(const store::Attempt& attempt) {
    return printable(attempt.name +
                     (attempt.original_name.empty() ? "" : " (" + attempt.original_name + ")"));
}

void list_bots(const Arguments& arguments, const store::Submissions& submissions) {
    Json json{{"levels", Json::array()}, {"submitted", Json::array()}, {"refused", Json::array()}};
    std::vector<std::vector<std::string>> level_rows{{"Level", "How it plays"}};
    for (const bots::Level& level : bots::levels) {
        level_rows.push_back({std::string(level.name), std::string(level.summary)});
        json["levels"].push_back({{"name", level.name}, {"summary", level.summary}});
    }
    std::vector<std::vector<std::string>> rows{{"Submitted", "Version", "Hash", "When", "Runs"}};
    for (const store::Submission& bot : submissions.all()) {
        rows.push_back({shown_name(bot), std::to_string(bot.version), printable(bot.hash.substr(0, 12)),
                        printable(bot.submitted), printable(command_line(bot.manifest.run), 60)});
        json["submitted"].push_back(version_json(bot));
    }
    std::vector<std::vector<std::string>> refused_rows{{"Last refused", "Plays", "When", "Why"}};
    for (const store::Refusal& refusal : submissions.refusals()) {
        if (refusal.is_last) {
            const std::vector<store::Submission> versions = submissions.versions_of(refusal.name);
            refused_rows.push_back(
                {shown_name(refusal),
                 versions.empty() ? "none" : std::to_string(store::current_among(versions).version),
                 printable(refusal.submitted),
                 refusal.problems.empty() ? "" : printable(refusal.problems.front(), 80)});
            json["refused"].push_back(store::refusal_json(refusal));
        }
    }
    if (arguments.has("json")) {
        print_json(json);
    } else {
        print(format_table(level_rows, "l", stdout_style()) + "\n" +
              (rows.size() == 1 ? "No submitted bots yet: seabattle submit PATH --name NAME\n"
                                : format_table(rows, "lrl", stdout_style())) +
              (refused_rows.size() == 1 ? "" : "\n" + format_table(refused_rows, "lrl", stdout_style())));
    }
}

Json history_json(const intake::BotHistory& history) {
    Json json{{"name", history.name}, {"versions", Json::array()}, {"refusals", Json::array()}};
    std::ranges::transform(history.versions, std::back_inserter(json["versions"]), version_json);
    std::ranges::transform(history.refusals, std::back_inserter(json["refusals"]), store::refusal_json);
    return json;
}

std::string history_text(const intake::BotHistory& history) {
    // By time, and within one second by the version that each made or met.
    std::multimap<std::pair<std::string, int>, std::string> events;
    const auto add = [&](const store::Attempt& attempt, int version, const std::string& what,
                         std::vector<std::string> lines) {
        if (!attempt.note.empty()) {
            lines.push_back("Note: " + attempt.note);
        }
        if (!attempt.original_name.empty()) {
            lines.push_back(fmt::format("Handed in as \"{}\"", attempt.original_name));
        }
        std::string text = fmt::format("{}  {}\n", printable(attempt.submitted), what);
        for (const std::string& line : lines) {
            text += "    " + printable(line) + "\n";
        }
        events.emplace(std::pair(attempt.submitted, version), text);
    };
    for (const store::Submission& bot : history.versions) {
        add(bot, bot.version,
            fmt::format("version {} ({}){}", bot.version, bot.hash.substr(0, 12),
                        bot.is_chosen ? ", which its entrant has put back into play" : ""),
            {store::manifest_text(bot.manifest)});
    }
    for (const store::Refusal& refusal : history.refusals) {
        add(refusal, refusal.playing.value_or(0), "refused", refusal.problems);
    }
    std::string text = printable(history.name) + "\n";
    for (const auto& [when, event] : events) {
        text += event;
    }
    if (!history.refusals.empty() && history.refusals.back().is_last) {
        text +=
            intake::still_playing_text(history.versions.empty()
                                           ? std::nullopt
                                           : std::optional(store::current_among(history.versions).version)) +
            "\n";
    }
    return text;
}

int manage_bots(const Arguments& arguments) {
    const store::Submissions& submissions = user_store();
    const std::vector<std::string>& words = arguments.operands;
    const auto tell = [&](const Json& json, const std::string& text) {
        arguments.has("json") ? print_json(json) : print(text);
    };
    if (arguments.has("retired") && words != std::vector<std::string>{"prune"}) {
        arguments.refuse("retired", "goes with `bots prune`");
    }
    if (words.empty()) {
        list_bots(arguments, submissions);
    } else if (words.size() == 2 && words[0] == "show") {
        const intake::BotHistory history = intake::bot_history(submissions, words[1]);
        tell(history_json(history), history_text(history));
    } else if (words.size() == 3 && words[0] == "get") {
        const store::Submission bot = intake::get_bot(submissions, words[1], words[2]);
        tell(version_json(bot),
             printable(fmt::format("The files of {}@{} are in {}", bot.name, bot.version, words[2])) + "\n");
    } else if (words.size() == 2 && words[0] == "remove") {
        const store::Submissions::Removal removal = intake::remove_bot(submissions, words[1]);
        tell({{"removed", removal.versions}, {"kept_for_tournaments", removal.kept_for_tournaments}},
             fmt::format("Removed {} of {}.{}\n", counted(removal.versions, "version"), printable(words[1]),
                         removal.kept_for_tournaments == 0
                             ? ""
                             : " A ladder stops playing it, and other tournaments can still be resumed; "
                               "`seabattle bots prune` frees the space."));
    } else if (words.size() == 1 && words[0] == "prune") {
        const int removed = arguments.has("retired") ? submissions.remove_retired(std::nullopt) : 0;
        const int deleted = submissions.prune();
        tell({{"deleted", deleted}, {"removed", removed}},
             fmt::format("{}Deleted the files of {}.\n",
                         arguments.has("retired")
                             ? fmt::format("Removed {}. ", counted(removed, "retired version"))
                             : "",
                         counted(deleted, "removed bot")));
    } else {
        const std::vector<std::string_view> verbs{"show", "get", "remove", "prune"};
        throw InputError("bots takes nothing, `show NAME`, `get NAME DIR`, `remove NAME` or `prune`" +
                         (std::ranges::count(verbs, words[0]) > 0 ? "" : did_you_mean(words[0], verbs)));
    }
    return exit_done;
}

}  // namespace

Command bots_command() {
    return {
        "bots",
        "List the levels and submitted bots; show, get or remove one",
        {"[show NAME | get NAME DIR | remove NAME | prune]",
         "`show` lists a bot's versions and refusals, `get` copies its files, and `remove` forgets it. "
         "`prune` deletes the files of removed bots that no unfinished tournament needs. NAME may be "
         "NAME@VERSION",
         0, 3},
        options({{"retired", "", "With prune: first remove every replaced version that no tournament ranks"}},
                {"json"}),
        manage_bots};
}

}  // namespace seabattle::cli
