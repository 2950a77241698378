#include <fmt/format.h>

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/intake/protocol_check.hpp"
#include "arena/intake/submit.hpp"
#include "arena/report/check.hpp"
#include "arena/roster/hand_ins.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

Json receipt_json(const intake::Receipt& receipt) {
    const intake::Author& author = receipt.author;
    Json json{{"name", author.name},
              {"version", receipt.stored ? Json(receipt.stored->version) : Json(nullptr)},
              {"hash", receipt.stored ? Json(receipt.stored->hash) : Json(nullptr)},
              {"original_name", author.original_name.empty() ? Json(nullptr) : Json(author.original_name)},
              {"unchanged", receipt.unchanged},
              {"playing", or_null(receipt.playing)},
              {"manifest",
               receipt.manifest ? Json::parse(store::manifest_text(*receipt.manifest)) : Json(nullptr)}};
    json.update(report::check_json(receipt.check));
    return json;
}

std::string decision_text(const intake::Receipt& receipt) {
    return receipt.is_decided ? printable(store::manifest_text(*receipt.manifest)) : "";
}

std::string outcome_text(const intake::Receipt& receipt) {
    if (!receipt.stored) {
        return "Nothing was stored." +
               (receipt.playing ? " " + intake::still_playing_text(receipt.playing) : "");
    }
    return fmt::format(
        fmt::runtime(receipt.unchanged ? "It is unchanged: {0}@{1} ({2}) has the same content and command."
                                       : "Stored as {0}@{1} ({2}). Try: seabattle run {0} easy hard"),
        receipt.author.name, receipt.stored->version, receipt.stored->hash.substr(0, 12));
}

int submit_one(const Arguments& arguments, const intake::SubmitTerms& terms) {
    if (arguments.operands.empty()) {
        throw InputError(
            "submit needs a file or folder: seabattle submit PATH --name NAME, or seabattle submit --each "
            "DIR");
    }
    for (const char* option : {"roster", "charset"}) {
        if (arguments.has(option)) {
            arguments.refuse(option,
                             "goes with --each; `seabattle roster import FILE` takes a class list by itself");
        }
    }
    Runtime runtime;
    const intake::HandIn hand_in = read_hand_in(arguments, arguments.operands.front());
    const std::optional<std::string> name = arguments.text("name");
    const intake::Receipt receipt =
        intake::submit_bot(runtime.context(), terms, hand_in,
                           name ? roster::author_named(*name, user_store())
                                : roster::author_of(runtime.context(), hand_in.path));
    if (!receipt.check.build_output.empty()) {
        note(report::build_output_text(receipt.check));
    }
    if (arguments.has("json")) {
        print_json(receipt_json(receipt));
    } else {
        print(fmt::format(
            "{}{}{}\n", receipt.is_decided ? "Taken as this bot.json: " + decision_text(receipt) + "\n" : "",
            report::check_text(receipt.author.name, receipt.check, stdout_style()), outcome_text(receipt)));
    }
    return receipt.stored ? exit_done : exit_failed;
}

void add_rows(std::vector<std::vector<std::string>>& rows, const intake::Receipt& receipt) {
    std::vector<std::string> remarks =
        receipt.stored ? receipt.check.warnings : receipt.check.texts_with_advice();
    for (std::string& remark : remarks) {
        remark = (receipt.stored ? "warning: " : "") + printable(remark);
    }
    if (!receipt.stored && receipt.playing) {
        remarks.push_back(intake::still_playing_text(receipt.playing));
    }
    if (receipt.is_decided && !receipt.unchanged) {
        remarks.push_back("taken as " + decision_text(receipt));
    }
    if (!receipt.author.original_name.empty()) {
        remarks.push_back(fmt::format("handed in as \"{}\"", receipt.author.original_name));
    }
    rows.push_back({printable(receipt.author.name),
                    receipt.stored ? fmt::format("{}, version {}", receipt.unchanged ? "unchanged" : "passed",
                                                 receipt.stored->version)
                                   : "FAILED",
                    remarks.empty() ? "" : remarks.front()});
    for (std::size_t more = 1; more < remarks.size(); ++more) {
        rows.push_back({"", "", remarks[more]});
    }
}

int submit_each(const Arguments& arguments, const intake::SubmitTerms& terms) {
    if (!arguments.operands.empty() || arguments.has("name")) {
        arguments.refuse(
            "each", "takes every entry of a folder under its own name, so it goes with no PATH or --name");
    }
    const roster::ClassReceipt whole =
        roster::submit_class(Runtime().context(), terms, read_hand_in(arguments, *arguments.text("each")),
                             read_class_list(arguments, "roster"), read_jobs(arguments));
    for (const std::string& name : whole.skipped) {
        note(fmt::format("note: skipped {}, which is no bot", name));
    }
    std::vector<std::vector<std::string>> rows{{"Bot", "Result", "Why"}};
    Json receipts = Json::array();
    std::size_t passed = 0;
    for (const intake::Receipt& receipt : whole.bots) {
        add_rows(rows, receipt);
        receipts.push_back(receipt_json(receipt));
        passed += receipt.stored ? 1 : 0;
    }
    if (arguments.has("json")) {
        print_json({{"ok", passed == receipts.size()}, {"bots", receipts}, {"skipped", whole.skipped}});
    } else {
        print(fmt::format("{}\n{} of {} passed.\n", format_table(rows, "l", stdout_style()), passed,
                          receipts.size()));
    }
    return passed == receipts.size() ? exit_done : exit_failed;
}

int submit_bots(const Arguments& arguments) {
    const games::GamePointer game = read_rules(arguments);
    const std::string text = arguments.text("note").value_or("");
    if (!is_utf8(text) || text.size() > 2000) {
        arguments.refuse("note", "must be UTF-8 text of at most 2,000 bytes");
    }
    return (arguments.has("each") ? submit_each : submit_one)(
        arguments, {game, read_settings(arguments, *game, intake::usual_check_games), text});
}

}  // namespace

Command submit_command() {
    return {"submit",
            "Check a bot, and store it as a new version",
            {"[PATH]", "The bot's file, folder, archive or local git URL", 0, 1},
            options({{"name", "NAME", "The bot's name (default: that of the file or folder)"},
                     {"each", "DIR", "Submit every bot in this folder or archive under its author's name"},
                     {"roster", "FILE",
                      "With --each, the class list that says who is who, such as Moodle's grading worksheet"},
                     {"note", "TEXT", "Keep this with the version, for `bots show`"},
                     {"jobs", "N",
                      "With --each, how many bots are checked at once (default: one for each core)"}},
                    {"charset", "zip-charset", "run", "build", "config", "rules", "limits", "json"}),
            submit_bots};
}

}  // namespace seabattle::cli
