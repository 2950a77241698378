#include <fmt/format.h>

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/intake/protocol_check.hpp"
#include "arena/report/check.hpp"
#include "arena/service/submit.hpp"
#include "arena/support/shell.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

Json receipt_json(const service::Receipt& receipt) {
    Json json{{"name", receipt.name},
              {"version", receipt.stored ? Json(receipt.stored->version) : Json(nullptr)},
              {"hash", receipt.stored ? Json(receipt.stored->hash) : Json(nullptr)}};
    json.update(report::check_json(receipt.check));
    return json;
}

std::vector<std::string> read_run(const Arguments& arguments) {
    return split_command(arguments.text("run").value_or(""), "--run");
}

int submit_one(const Arguments& arguments, const service::SubmitTerms& terms) {
    if (arguments.operands.empty()) {
        throw InputError(
            "submit needs a file or folder: seabattle submit PATH --name NAME, or seabattle submit --each "
            "DIR");
    }
    const fs::path path = arguments.operands.front();
    const std::string own_name = fs::is_directory(path) ? normal_path(path).filename() : path.stem();
    const service::Receipt receipt = service::submit_bot(
        Runtime().context(), terms, {path, arguments.text("name").value_or(own_name), read_run(arguments)});
    if (!receipt.check.build_output.empty()) {
        note(report::build_output_text(receipt.check));
    }
    if (arguments.has("json")) {
        print_json(receipt_json(receipt));
    } else {
        print(report::check_text(receipt.name, receipt.check, stdout_style()) +
              (receipt.stored
                   ? fmt::format("Stored as {0}@{1} ({2}). Try: seabattle run {0} easy hard\n", receipt.name,
                                 receipt.stored->version, receipt.stored->hash.substr(0, 12))
                   : "Nothing was stored.\n"));
    }
    return receipt.stored ? exit_done : exit_failed;
}

int submit_each(const Arguments& arguments, const service::SubmitTerms& terms) {
    if (!arguments.operands.empty() || arguments.has("name")) {
        arguments.refuse(
            "each", "takes every entry of a folder under its own name, so it goes with no PATH or --name");
    }
    std::vector<std::vector<std::string>> rows{{"Bot", "Result", "Why"}};
    Json receipts = Json::array();
    std::size_t passed = 0;
    for (const service::Receipt& receipt :
         service::submit_class(Runtime().context(), terms, *arguments.text("each"), read_run(arguments))) {
        const std::vector<std::string>& remarks =
            receipt.stored ? receipt.check.warnings : receipt.check.problems;
        rows.push_back(
            {printable(receipt.name),
             receipt.stored ? fmt::format("passed, version {}", receipt.stored->version) : "FAILED",
             remarks.empty() ? "" : printable(remarks.front())});
        for (std::size_t more = 1; more < remarks.size(); ++more) {
            rows.push_back({"", "", printable(remarks[more])});
        }
        receipts.push_back(receipt_json(receipt));
        passed += receipt.stored ? 1 : 0;
    }
    if (arguments.has("json")) {
        print_json({{"ok", passed == receipts.size()}, {"bots", receipts}});
    } else {
        print(fmt::format("{}\n{} of {} passed.\n", format_table(rows, "l", stdout_style()), passed,
                          receipts.size()));
    }
    return passed == receipts.size() ? exit_done : exit_failed;
}

int submit_bots(const Arguments& arguments) {
    const games::GamePointer game = read_rules(arguments);
    return (arguments.has("each") ? submit_each : submit_one)(
        arguments, {game, read_settings(arguments, *game, intake::usual_check_games)});
}

}  // namespace

Command submit_command() {
    return {"submit",
            "Check a bot, and store it as a new version",
            {"[PATH]", "The bot's file or folder", 0, 1},
            options({{"name", "NAME", "The bot's name (default: that of the file or folder)"},
                     {"run", "COMMAND",
                      "How it starts, in its folder (default: from bot.json, or the kind of file)"},
                     {"each", "DIR", "Submit every entry of this folder under its own name"}},
                    {"rules", "limits", "json"}),
            submit_bots};
}

}  // namespace seabattle::cli
