#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/cli/config.hpp"
#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/cli/standings.hpp"
#include "arena/contest/run.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

std::vector<std::string> system_names() {
    std::vector<std::string> names;
    for (const contest::Format* format : contest::all_formats()) {
        if (format->command() == "run") {
            names.emplace_back(format->name());
        }
    }
    return names;
}

std::vector<Option> run_options() {
    const std::vector<std::string> systems = system_names();
    std::vector<Option> own{
        {"games", "N", "Games for each pairing (default 200)"},
        {"submitted", "", "Enter every submitted bot"},
        {"system", fmt::to_string(fmt::join(systems, "|")),
         fmt::format("Who plays whom (default {})", systems.front())},
        {"seeding", "DIR",
         "Seed the bots by this earlier tournament. If you name no bots, that tournament's bots play"},
        {"top", "N", "With --seeding, only the best N play"}};
    for (const std::string& system : systems) {
        std::ranges::move(contest::format_named(system)->options(), std::back_inserter(own));
    }
    return options(own, {"config", "anchor", "rules", "match-length", "seed", "jobs", "lanes", "out",
                         "limits", "skip-broken", "transcript", "json"});
}

/// Refuses the options of every other.
const contest::Format& read_system(const Arguments& arguments) {
    const std::vector<std::string> systems = system_names();
    const contest::Format& chosen =
        *contest::format_named(arguments.choice("system", systems).value_or(systems.front()));
    const std::vector<Option> allowed = chosen.options();
    for (const std::string& system : systems) {
        for (const Option& option : contest::format_named(system)->options()) {
            if (arguments.has(option.name) && std::ranges::count(allowed, option.name, &Option::name) == 0) {
                arguments.refuse(
                    option.name,
                    fmt::format(
                        "goes only with --system {}{}", system,
                        option.name == "shard" ? ": " + chosen.why_not(contest::Change::shards, {}) : ""));
            }
        }
    }
    return chosen;
}

int run_tournament(const Arguments& arguments) {
    const std::vector<intake::Candidate> configured = configured_bots(arguments);
    contest::RunRequest request{.game = read_rules(arguments)};
    request.settings = read_settings(arguments, *request.game, read_system(arguments));
    request.seeding = arguments.text("seeding");
    request.top = arguments.integer("top", 2, many);
    request.entries = read_entry_list(arguments, arguments.operands);
    request.entries.candidates.insert(request.entries.candidates.begin(), configured.begin(),
                                      configured.end());
    request.enters_submitted = arguments.has("submitted");
    request.anchor = arguments.text("anchor");
    request.seed = read_seed(arguments);
    request.folder = read_out_folder(arguments);
    try {
        return show_played(arguments, contest::run_tournament(Runtime().context(), std::move(request)));
    } catch (const intake::BadField& error) {
        // It may have come from the config file.
        arguments.refuse(error.field(), error.problem());
    }
}

}  // namespace

Command run_command() {
    return {"run",
            "Play a tournament, and print the leaderboard",
            {"[BOT...]",
             "A level, a submitted bot, a file or folder, or 'NAME=COMMAND' (default: the levels)", 0, many},
            run_options(),
            run_tournament};
}

}  // namespace seabattle::cli
