// seabattle-bot. It reads its few arguments itself, as without lanes it starts again for every match.
#include <algorithm>
#include <cstdio>
#include <optional>

#include "bots/levels/levels.hpp"
#include "bots/sdk/lanes.hpp"
#include "bots/skill/care.hpp"
#include "bots/skill/scale.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::bots {
namespace {

void print_row(std::string_view name, std::string_view text) {
    std::printf("  %-12s%s\n", std::string(name).c_str(), std::string(text).c_str());
}

void print_help() {
    std::puts(
        "Usage: seabattle-bot [LEVEL] [--shooter NAME] [--placer NAME]\n"
        "       seabattle-bot --skill N\n\n"
        "The built-in bots of Sea Battle Arena. They speak the bot protocol on stdin and stdout.\n"
        "--shooter and --placer replace one half of LEVEL (default: random), and also take a level's "
        "name.\n\n"
        "Levels:");
    for (const Level& level : levels) {
        print_row(level.name,
                  "--shooter " + std::string(level.shooter) + " --placer " + std::string(level.placer));
    }
    std::puts("\nShooters:");
    for (const auto& shooter : shooters()) {
        print_row(shooter.name, shooter.summary);
    }
    std::puts("\nPlacers:");
    for (const auto& placer : placers()) {
        print_row(placer.name, placer.summary);
    }
    std::puts("\nOptions:");
    print_row("--skill N", "play at any strength from 0, as random, to 100, as expert");
    print_row("--care X", "the uneven knob behind --skill, from 0 to 3");
    print_row("--help", "show this text");
    print_row("--version", "show the version");
}

Level chosen_level(std::span<const std::string_view> words) {
    if (words.empty()) {
        throw InputError("name a level, as in `seabattle-bot hard`; --help lists them");
    }
    std::optional<Level> level;
    std::string_view shooter;
    std::string_view placer;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::string_view word = words[at];
        const std::string_view option = word.substr(0, word.find('='));
        if (option == "--shooter" || option == "--placer") {
            if (option == word && ++at == words.size()) {
                throw InputError(std::string(option) + " needs a name; --help lists them");
            }
            const std::string_view name = option == word ? words[at] : word.substr(option.size() + 1);
            std::string_view& part = option == "--shooter" ? shooter : placer;
            const std::string_view chosen =
                option == "--shooter" ? shooter_named(name).name : placer_named(name).name;
            if (!part.empty() && part != chosen) {
                std::fprintf(stderr, "warning: %s is given more than once; the last value, %s, counts\n",
                             std::string(option).c_str(), std::string(chosen).c_str());
            }
            part = chosen;
        } else if (word.starts_with('-')) {
            throw InputError(
                "unknown option \"" + printable(option, 60) + '"' +
                did_you_mean(option, {"--shooter", "--placer", "--skill", "--help", "--version"}));
        } else if (level) {
            throw InputError("only one level can play, and \"" + printable(word, 60) + "\" is a second");
        } else {
            level = level_named(word);
        }
    }
    Level mixed = level.value_or(level_named("random"));
    mixed.shooter = shooter.empty() ? mixed.shooter : shooter;
    mixed.placer = placer.empty() ? mixed.placer : placer;
    if (!level) {
        mixed.tactics = Tactics::judgement;
        mixed.plays_other_games = false;
    }
    return mixed;
}

/// The number in `OPTION N`, `OPTION=N` or `skill:N`, if the words have that option.
std::optional<double> knob_value(std::span<const std::string_view> words, const std::string& option,
                                 double most) {
    const auto found = std::ranges::find_if(words, [&](std::string_view word) {
        return word == option || word.starts_with(option + "=") || word.starts_with(option.substr(2) + ":");
    });
    if (found == words.end()) {
        return std::nullopt;
    }
    const bool is_apart = *found == option;
    if (words.size() > (is_apart ? 2U : 1U)) {
        throw InputError(option + " decides all of the play, so it goes with no level and no other option");
    }
    const std::string_view text = is_apart ? words.back() : found->substr(found->find_first_of("=:") + 1);
    const std::optional<double> value = parse_number<double>(text);
    if (const bool is_in_range = value >= 0 && value <= most; !is_in_range) {
        throw InputError(option + " needs a number from 0 to " + std::to_string(static_cast<int>(most)));
    }
    return value;
}

// The levels that search keep megabytes for each match, and think for so long that a larger batch would gain
// nothing.
constexpr sdk::Lanes heavy_lanes{16};
constexpr sdk::Lanes light_lanes{256};

int run_bot(std::span<const std::string_view> words) {
    const auto given = [&](std::string_view word) { return std::ranges::find(words, word) != words.end(); };
    if (given("--help") || given("-h")) {
        print_help();
        return 0;
    }
    if (given("--version")) {
        std::puts("seabattle-bot " SEABATTLE_VERSION);
        return 0;
    }
    const std::optional<double> skill = knob_value(words, "--skill", most_skill);
    if (const std::optional<double> care = knob_value(words, "--care", most_care); skill || care) {
        const auto care_for = [&](const Rules& rules) {
            return skill ? nearest_scale(rules).care_at(*skill) : *care;
        };
        return sdk::serve(*sdk::lanes_responder([&] { return careful_responder(care_for); }, heavy_lanes));
    }
    const Level level = chosen_level(words);
    const bool is_heavy =
        level.shooter == "search" || level.shooter == "posterior" || level.placer == "adaptive";
    return sdk::serve(
        *sdk::lanes_responder([&] { return level_responder(level); }, is_heavy ? heavy_lanes : light_lanes));
}

}  // namespace
}  // namespace seabattle::bots

int main(int argc, char** argv) {
    try {
        return seabattle::bots::run_bot(std::vector<std::string_view>(argv + 1, argv + argc));
    } catch (const seabattle::InputError& error) {
        std::fprintf(stderr, "seabattle-bot: %s\n", error.what());
        return 2;
    }
}
