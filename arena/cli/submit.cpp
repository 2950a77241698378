#include <fmt/format.h>

#include <algorithm>

#include "arena/cli/checking.hpp"
#include "arena/cli/options.hpp"
#include "arena/entry/submission.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

Json receipt_json(const entry::Offer& offer, const entry::Receipt& receipt) {
    Json json{{"name", offer.name},
              {"version", receipt.stored ? Json(receipt.stored->version) : Json(nullptr)},
              {"hash", receipt.stored ? Json(receipt.stored->hash) : Json(nullptr)}};
    json.update(check_json(receipt.check));
    return json;
}

entry::Offer read_offer(const Arguments& arguments) {
    if (arguments.operands.empty()) {
        throw InputError(
            "submit needs a file or folder: seabattle submit PATH --name NAME, or seabattle submit --each "
            "DIR");
    }
    const fs::path path = arguments.operands.front();
    const std::string own_name = fs::is_directory(path) ? normal_path(path).filename() : path.stem();
    return {path, arguments.text("name").value_or(own_name),
            store::split_command(arguments.text("run").value_or(""), "--run")};
}

int submit_one(host::Host& host, const Arguments& arguments, const games::Game& game,
               const entry::Terms& terms) {
    const entry::Offer offer = read_offer(arguments);
    entry::Receipt receipt;
    try {
        receipt = entry::submit(host, game, terms, offer);
    } catch (const entry::BuildFailed& failure) {
        receipt.check = failed_build(failure, true);
    }
    if (arguments.has("json")) {
        print_json(receipt_json(offer, receipt));
    } else {
        print(check_text(offer.name, receipt.check, stdout_style()) +
              (receipt.stored
                   ? fmt::format("Stored as {0}@{1} ({2}). Try: seabattle run {0} easy hard\n", offer.name,
                                 receipt.stored->version, receipt.stored->hash.substr(0, 12))
                   : "Nothing was stored.\n"));
    }
    return receipt.stored ? exit_done : exit_failed;
}

/// The machine's trouble, which every later entry would meet too.
bool is_exhaustion(const std::error_code& code) {
    return std::ranges::count(std::array{ENOSPC, EDQUOT, EMFILE, ENFILE, ENOMEM, EAGAIN, EROFS},
                              code.value()) > 0;
}

/// One entry's fault is its own row in the table, and stops no other.
entry::Receipt submit_entry(host::Host& host, const games::Game& game, const entry::Terms& terms,
                            const std::vector<entry::Offer>& offers, const entry::Offer& offer) {
    if (std::ranges::count(offers, offer.name, &entry::Offer::name) > 1) {
        return {{.problems = {fmt::format("another entry has the same name as {}; rename one",
                                          printable(offer.path.filename().string()))}}};
    }
    try {
        if (fs::is_symlink(offer.path) &&
            !is_within(fs::weakly_canonical(offer.path), fs::canonical(offer.path.parent_path()))) {
            return {{.problems = {"it is a link that leads outside the folder; put a real copy there"}}};
        }
        return entry::submit(host, game, terms, offer);
    } catch (const entry::BuildFailed& failure) {
        return {failed_build(failure, false)};
    } catch (const InputError& error) {
        return {{.problems = {error.what()}}};
    } catch (const std::system_error& error) {
        if (is_exhaustion(error.code())) {
            throw;
        }
        return {{.problems = {error.what()}}};
    }
}

int submit_each(host::Host& host, const Arguments& arguments, const games::Game& game,
                const entry::Terms& terms) {
    if (!arguments.operands.empty() || arguments.has("name")) {
        arguments.refuse(
            "each", "takes every entry of a folder under its own name, so it goes with no PATH or --name");
    }
    std::vector<entry::Offer> offers = entry::offers_in(*arguments.text("each"));
    std::vector<std::vector<std::string>> rows{{"Bot", "Result", "Why"}};
    Json receipts = Json::array();
    int passed = 0;
    for (entry::Offer& offer : offers) {
        if (std::error_code ignored;
            fs::is_directory(offer.path, ignored) && !fs::exists(offer.path / "bot.json", ignored)) {
            offer.run = store::split_command(arguments.text("run").value_or(""), "--run");
        }
        note(
            fmt::format("checking {} ({} of {})", printable(offer.name), receipts.size() + 1, offers.size()));
        const entry::Receipt receipt = submit_entry(host, game, terms, offers, offer);
        const std::vector<std::string>& remarks =
            receipt.stored ? receipt.check.warnings : receipt.check.problems;
        rows.push_back(
            {printable(offer.name),
             receipt.stored ? fmt::format("passed, version {}", receipt.stored->version) : "FAILED",
             remarks.empty() ? "" : printable(remarks.front())});
        for (std::size_t more = 1; more < remarks.size(); ++more) {
            rows.push_back({"", "", printable(remarks[more])});
        }
        receipts.push_back(receipt_json(offer, receipt));
        passed += receipt.stored ? 1 : 0;
    }
    if (arguments.has("json")) {
        print_json({{"ok", passed == std::ssize(offers)}, {"bots", receipts}});
    } else {
        print(fmt::format("{}\n{} of {} passed.\n", format_table(rows, "l", stdout_style()), passed,
                          offers.size()));
    }
    return passed == std::ssize(offers) ? exit_done : exit_failed;
}

int submit_bots(const Arguments& arguments) {
    const games::GamePointer game = read_rules(arguments);
    const store::Settings settings = read_settings(arguments, *game, check_games);
    host::catch_interrupts();
    host::Host host(settings.strict_cpu);
    host.hide(store::Submissions().home());
    if (settings.sandbox == "off") {
        note("note: building and checking unconfined, as --sandbox off was given");
    } else {
        host.require_sandbox();
    }
    return (arguments.has("each") ? submit_each : submit_one)(host, arguments, *game, {settings});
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
