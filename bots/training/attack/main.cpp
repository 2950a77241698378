// seabattle-attack: studies a bot's exported games, and then plays against it as a bot.
#include <iostream>

#include "arena/support/files.hpp"
#include "bots/levels/level_bot.hpp"
#include "bots/training/attack/attackers.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/rules_json.hpp"

namespace seabattle::training {
namespace {

constexpr std::string_view usage =
    "Usage: seabattle-attack study RULES BOT <GAMES >PROFILE\n"
    "       seabattle-attack play PROFILE [PLACER]\n\n"
    "RULES is a preset or a rules file, and GAMES the output of `seabattle export`.\n"
    "A built-in PLACER takes the place of the profile's fleets.\n";

int study(const std::string& rules, const std::string& target) {
    const Rules* preset = find_preset(rules);
    const bots::FleetTerms terms(preset != nullptr ? *preset
                                                   : rules_from_json(read_document(rules), rules, "custom"));
    if (!terms.has_relations()) {
        throw InputError(rules + " has too many berths to study");
    }
    std::cout << json_text(profile_to_json(compile_profile(terms, read_sightings(std::cin, terms, target))))
              << '\n';
    return std::cout.flush() ? 0 : 1;
}

int play(const std::string& path, const std::string& placer) {
    const Profile profile = profile_from_json(parse_stored_json(read_file(path), path), path);
    bots::Halves halves{
        [&](const Rules& /*rules*/, Random random) { return attacking_shooter(profile, random); },
        [&](const Rules& /*rules*/, Random random) { return attacking_placer(profile, random); }};
    if (!placer.empty()) {
        halves.placer = bots::placer_named(placer).make;
    }
    return sdk::serve(*sdk::battleship_responder([&](const sdk::Match& match) {
        Rules renamed = match.rules;
        renamed.name = profile.rules.name;
        if (renamed != profile.rules) {
            throw sdk::Unsupported("the profile is for other rules");
        }
        return bots::level_bot(halves, 1, match);
    }));
}

}  // namespace
}  // namespace seabattle::training

int main(int argc, char** argv) {
    using namespace seabattle;
    std::ios::sync_with_stdio(false);
    try {
        const std::vector<std::string> words(argv + 1, argv + argc);
        if (words.size() == 3 && words[0] == "study") {
            return training::study(words[1], words[2]);
        }
        if ((words.size() == 2 || words.size() == 3) && words[0] == "play") {
            return training::play(words[1], words.size() == 3 ? words[2] : "");
        }
        std::cerr << training::usage;
    } catch (const std::exception& error) {
        std::cerr << "seabattle-attack: " << error.what() << '\n';
    }
    return 2;
}
