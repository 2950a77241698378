#include "arena/cli/options.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "arena/cli/runtime.hpp"
#include "arena/games/catalogue.hpp"
#include "arena/games/rules_file.hpp"
#include "arena/host/cores.hpp"
#include "arena/site/address.hpp"
#include "arena/store/manifest.hpp"
#include "arena/support/pattern.hpp"
#include "arena/support/shell.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

const std::vector<Option>& limit_options() {
    const model::Settings usual;
    static const std::vector<Option> all{
        {"move-ms", "MS",
         fmt::format("Time for one reply (default {}); 0 turns the clocks off", usual.move_ms)},
        {"startup-ms", "MS", fmt::format("Time to start and answer hello (default {})", usual.startup_ms)},
        {"game-ms", "MS", "Total time for each bot in a game (default: no limit)"},
        {"memory-mb", "MB", fmt::format("Memory for each bot (default {})", usual.memory_mb)},
        {"strict-cpu", "",
         "Treat unconfined bots like confined ones: give each one core, and pause it between its turns"},
        {"sandbox", "all|submitted|off", "Which bots are confined (default submitted)"},
        {"allow-read", "DIR", "Let confined bots read this folder too", true},
    };
    return all;
}

const std::vector<Option>& shared_options() {
    static const std::vector<Option> all{
        {"rules", "NAME|FILE", "A preset or a rules file (default classic)"},
        {"match-length", "N",
         fmt::format("How many games two bots play before their processes start afresh (default {})",
                     model::Settings().match_length)},
        {"seed", "TEXT",
         "Play the same games every time (default: a random seed, which is printed at the end)"},
        {"jobs", "N", "How many matches are played at once (default: one for each core)"},
        {"lanes", "N|off",
         "How many matches one process may play at once, if its bot offers to. By default the arena chooses, "
         "for an unconfined bot that passes its spot checks"},
        {"out", "DIR", "The results folder (default: a new one under results/)"},
        {"config", "FILE|none",
         "Read options from this JSON file; flags override it (default: seabattle.json, if there is one)"},
        {"anchor", "BOT", "Rate this bot 0 (default: the ratings average 0)"},
        {"skip-broken", "", "Leave out bots that fail to start, rather than refuse to run"},
        {"run", "COMMAND",
         "The command that starts the bot in its folder (default: from bot.json, or worked out from its "
         "files)"},
        {"build", "COMMAND",
         "The command that builds the bot in its folder (default: from bot.json, or worked out from its "
         "files)"},
        {"zip-charset", "NAME",
         "The code page of the names in a zip that Windows made, such as cp866 or cp932"},
        {"charset", "NAME", "The code page of a class list that is not in Unicode, such as windows-1252"},
        {"transcript", "", "Save every line to and from each bot"},
        {"opponent", "NAME", "Only games against this bot"},
        {"result", "win|loss|draw", "Only the games that the bot of --bot won, lost or drew"},
        {"json", "", "Print one JSON object"},
    };
    return all;
}

}  // namespace

std::vector<Option> options(std::vector<Option> own, std::initializer_list<std::string_view> shared) {
    for (const std::string_view name : shared) {
        for (const Option& option : name == "limits" ? limit_options() : shared_options()) {
            if ((name == "limits" || name == option.name) &&
                std::ranges::count(own, option.name, &Option::name) == 0) {
                own.push_back(option);
            }
        }
    }
    return own;
}

games::GamePointer read_rules(const Arguments& arguments) {
    return games::load_rules(arguments.text("rules").value_or(games::preset_names().front()));
}

model::Settings read_settings(const Arguments& arguments, const games::Game& game,
                              std::int64_t default_games) {
    model::Settings settings{.rules_name = game.name(), .rules_json = json_text(game.rules_json())};
    const auto read = [&](const char* option, int& value, int most) {
        value = static_cast<int>(arguments.integer(option, 1, most).value_or(value));
    };
    settings.games = arguments.integer("games", 1, model::max_games).value_or(default_games);
    read("match-length", settings.match_length, model::max_match_length);
    settings.move_ms = static_cast<int>(
        arguments.integer("move-ms", 0, store::most_milliseconds).value_or(settings.move_ms));
    read("startup-ms", settings.startup_ms, store::most_milliseconds);
    read("memory-mb", settings.memory_mb, store::most_megabytes);
    settings.startup_chosen = arguments.has("startup-ms");
    settings.memory_chosen = arguments.has("memory-mb");
    settings.game_ms = arguments.integer("game-ms", 1, store::most_milliseconds);
    settings.strict_cpu = arguments.has("strict-cpu");
    settings.transcript = arguments.has("transcript");
    settings.lanes = read_lanes(arguments);
    settings.sandbox = arguments.choice("sandbox", {"all", "submitted", "off"}).value_or(settings.sandbox);
    for (const std::string& folder : arguments.texts("allow-read")) {
        if (access(folder.c_str(), R_OK) != 0) {
            arguments.refuse("allow-read", fmt::format("names {}, which does not exist or cannot be read",
                                                       printable(folder)));
        }
        settings.allow_read.push_back(normal_path(folder));
    }
    return settings;
}

model::Settings read_settings(const Arguments& arguments, const games::Game& game,
                              const contest::Format& format) {
    model::Settings settings = read_settings(arguments, game, model::Settings().games);
    settings.format = format.name();
    format.read_options(arguments, game, settings);
    return settings;
}

std::optional<int> read_lanes(const Arguments& arguments) {
    const std::optional<std::string> given = arguments.text("lanes");
    if (!given) {
        return std::nullopt;
    }
    const std::optional<int> lanes = parse_number<int>(*given);
    if (lanes < 1 && lower_case(trimmed(*given)) != "off") {
        arguments.refuse(
            "lanes", fmt::format("must be off, or a whole number from 1, not \"{}\"", printable(*given, 40)));
    }
    return lanes.value_or(0);
}

int read_jobs(const Arguments& arguments) {
    return static_cast<int>(
        arguments.integer("jobs", 1, 1024).value_or(std::min(host::available_cores(), 1024)));
}

std::optional<std::string> read_seed(const Arguments& arguments) {
    std::optional<std::string> seed = arguments.text("seed");
    if (seed && (seed->empty() || printable(*seed) != *seed)) {
        arguments.refuse("seed", "must be printable text, and not empty");
    }
    return seed;
}

std::optional<fs::path> read_out_folder(const Arguments& arguments) {
    if (arguments.text("out") == "") {
        arguments.refuse("out", "must name a folder");
    }
    return arguments.text("out");
}

std::vector<intake::Candidate> find_bots(const std::vector<std::string>& given) {
    std::vector<intake::Candidate> candidates;
    candidates.reserve(given.size());
    for (const std::string& one : given) {
        candidates.push_back(intake::find_bot(one, fs::current_path(), user_store()));
    }
    return candidates;
}

std::vector<intake::Candidate> read_bot_list(const Arguments& arguments, const std::string& option) {
    std::vector<intake::Candidate> bots;
    for (const std::string& given : arguments.texts(option)) {
        const std::vector<std::string> parts = split_at(trimmed(given), R"(\s*,\s*)");
        if (parts.empty()) {
            arguments.refuse(option, "must name a bot, or several with commas between");
        }
        std::vector<intake::Candidate> found;
        try {
            found = find_bots(parts);
        } catch (const InputError&) {
            // The commas are then those of one bot's command or path.
            if (!has_pattern(given, R"(\A[^,]*=[^,]* )") && access(given.c_str(), F_OK) != 0) {
                throw;
            }
            found = find_bots({given});
        }
        std::ranges::move(found, std::back_inserter(bots));
    }
    return bots;
}

intake::HandIn read_hand_in(const Arguments& arguments, const fs::path& path) {
    return {path,
            split_command(arguments.text("run").value_or(""), "--run"),
            split_command(arguments.text("build").value_or(""), "--build"),
            false,
            std::nullopt,
            arguments.text("zip-charset").value_or("")};
}

std::optional<roster::ClassList> read_class_list(const Arguments& arguments, const std::string& option) {
    if (!arguments.has(option) && arguments.has("charset")) {
        arguments.refuse("charset", fmt::format("is that of a class list, and so goes with --{}", option));
    }
    const std::optional<std::string> file = arguments.text(option);
    return file ? std::optional(roster::read_class_list(*file, arguments.text("charset").value_or("")))
                : std::nullopt;
}

intake::EntryList read_entry_list(const Arguments& arguments, const std::vector<std::string>& bots) {
    return {find_bots(bots), read_jobs(arguments), arguments.has("skip-broken")};
}

contest::GameChoice read_game_choice(const Arguments& arguments) {
    const std::optional<int> result = arguments.choice_number("result", {"win", "loss", "draw"});
    return {arguments.text("bot"), arguments.has("forfeits"), arguments.text("opponent"),
            result ? std::optional(static_cast<model::GameResult>(*result)) : std::nullopt};
}

std::vector<std::string> read_site_urls(const Arguments& arguments) {
    std::vector<std::string> urls;
    for (const std::string& given : arguments.texts("url")) {
        const std::optional<std::string> url = site::parse_site_url(given);
        if (!url) {
            arguments.refuse("url",
                             fmt::format("must be an address such as https://example.org/ladder, not \"{}\"",
                                         printable(given, 80)));
        }
        urls.push_back(*url);
    }
    return urls;
}

void print_json(const Json& object) {
    Json whole{{"format", 1}};
    whole.update(object);
    print(json_text(whole) + "\n");
}

}  // namespace seabattle::cli
