#include "arena/cli/options.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>

#include "arena/games/catalogue.hpp"
#include "arena/host/cores.hpp"
#include "arena/store/database.hpp"
#include "arena/store/manifest.hpp"
#include "arena/support/hash.hpp"
#include "arena/tournament/logs.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

const std::vector<Option>& limit_options() {
    const store::Settings usual;
    static const std::vector<Option> all{
        {"move-ms", "MS", fmt::format("Time for one reply (default {})", usual.move_ms)},
        {"startup-ms", "MS", fmt::format("Time to start and answer hello (default {})", usual.startup_ms)},
        {"game-ms", "MS", "Total time for each bot in a game (default: no limit)"},
        {"memory-mb", "MB", fmt::format("Memory for each bot (default {})", usual.memory_mb)},
        {"strict-cpu", "", "Hold each bot to one core, and pause it while it owes no reply"},
        {"sandbox", "all|submitted|off", "Which bots are confined (default submitted)"},
        {"allow-read", "DIR", "Let confined bots read this folder too", true},
    };
    return all;
}

const std::vector<Option>& shared_options() {
    static const std::vector<Option> all{
        {"rules", "NAME|FILE", "A preset or a rules file (default classic)"},
        {"match-length", "N",
         fmt::format("Games before the bots start afresh (default {})", store::Settings().match_length)},
        {"seed", "TEXT", "Fixes all chance (default: 128 random bits, printed at the end)"},
        {"jobs", "N", "Matches played at once (default: the cores available)"},
        {"out", "DIR", "The results folder (default: a new one under results/)"},
        {"skip-broken", "", "Leave out bots that fail to start, rather than refuse to run"},
        {"transcript", "", "Save every line to and from each bot"},
        {"json", "", "Print one JSON object"},
    };
    return all;
}

fs::path fresh_results_folder(const std::string& label) {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    std::array<char, 32> stamp{};
    std::strftime(stamp.data(), stamp.size(), "%F-%H%M%S", localtime_r(&now, &parts));
    // The random end keeps apart two arenas that start in one second.
    return fs::path("results") / fmt::format("{}-{}-{}", stamp.data(), tournament::file_name_for(label),
                                             random_token().substr(0, 4));
}

}  // namespace

std::vector<Option> options(std::vector<Option> own, std::initializer_list<std::string_view> shared) {
    for (const std::string_view name : shared) {
        if (name == "limits") {
            own.insert(own.end(), limit_options().begin(), limit_options().end());
        } else {
            own.push_back(shared_options().at(std::ranges::find(shared_options(), name, &Option::name) -
                                              shared_options().begin()));
        }
    }
    return own;
}

games::GamePointer load_rules(const std::string& given) {
    if (games::GamePointer preset = games::find_game(given)) {
        return preset;
    }
    if (access(given.c_str(), F_OK) != 0 && given.find_first_of("/.") == std::string::npos && given != "-") {
        const std::vector<std::string> names = games::preset_names();
        throw InputError(
            fmt::format("unknown rule set \"{}\": not a preset (see seabattle rules) or a file{}",
                        printable(given, 60), did_you_mean(given, {names.begin(), names.end()})));
    }
    return games::load_game(read_document(given), printable(given), fs::path(given).stem());
}

games::GamePointer read_rules(const Arguments& arguments) {
    return load_rules(arguments.text("rules").value_or(games::preset_names().front()));
}

store::Settings read_settings(const Arguments& arguments, const games::Game& game,
                              std::int64_t default_games) {
    store::Settings settings{.rules_name = game.name(), .rules_json = json_text(game.rules_json())};
    const auto read = [&](const char* option, int& value, int most) {
        value = static_cast<int>(arguments.integer(option, 1, most).value_or(value));
    };
    settings.games = arguments.integer("games", 1, most_games).value_or(default_games);
    read("match-length", settings.match_length, store::max_match_length);
    read("move-ms", settings.move_ms, store::most_milliseconds);
    read("startup-ms", settings.startup_ms, store::most_milliseconds);
    read("memory-mb", settings.memory_mb, store::most_megabytes);
    settings.game_ms = arguments.integer("game-ms", 1, store::most_milliseconds);
    settings.strict_cpu = arguments.has("strict-cpu");
    settings.transcript = arguments.has("transcript");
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

int read_jobs(const Arguments& arguments) {
    const int cores = host::available_cores();
    const int jobs = static_cast<int>(arguments.integer("jobs", 1, 1024).value_or(std::min(cores, 1024)));
    if (jobs > (arguments.has("strict-cpu") ? cores : 2 * cores)) {
        note(fmt::format(
            "warning: --jobs {} on {}: the clock is wall time, so bots that wait for a core may lose on time",
            jobs, counted(cores, "core")));
    }
    return jobs;
}

std::string read_seed(const Arguments& arguments) {
    const std::optional<std::string> seed = arguments.text("seed");
    if (seed && (seed->empty() || printable(*seed) != *seed)) {
        arguments.refuse("seed", "must be printable text, and not empty");
    }
    return seed ? *seed : random_token();
}

fs::path read_out_folder(const Arguments& arguments, const std::string& label) {
    fs::path folder = arguments.has("out") ? fs::path(*arguments.text("out")) : fresh_results_folder(label);
    if (folder.empty()) {
        arguments.refuse("out", "must name a folder");
    }
    store::Database::check_free(folder);
    fs::path nearest = normal_path(folder);
    while (access(nearest.c_str(), F_OK) != 0) {
        nearest = nearest.parent_path();
    }
    if (!fs::is_directory(nearest) || access(nearest.c_str(), W_OK | X_OK) != 0) {
        throw InputError(fmt::format("cannot write to the folder {}: {} is {}", printable(folder.string()),
                                     printable(nearest.string()),
                                     fs::is_directory(nearest) ? "not writable" : "not a folder"));
    }
    return folder;
}

void print_json(const Json& object) {
    Json whole{{"format", 1}};
    whole.update(object);
    print(json_text(whole) + "\n");
}

}  // namespace seabattle::cli
