#include "arena/games/catalogue.hpp"

#include <algorithm>

#include "arena/games/battleship/game.hpp"
#include "arena/games/dice/game.hpp"
#include "arena/games/duel/game.hpp"
#include "protocol/document.hpp"
#include "protocol/text.hpp"

namespace seabattle::games {
namespace {

/// The first is the game of a rules file that names none.
const std::vector<GameFamily>& families() {
    static const std::vector<GameFamily> all{battleship_family(), dice_family(), duel_family()};
    return all;
}

}  // namespace

std::vector<std::string> preset_names() {
    std::vector<std::string> names;
    for (const GameFamily& family : families()) {
        names.insert(names.end(), family.presets.begin(), family.presets.end());
    }
    return names;
}

GamePointer find_game(const std::string& preset) {
    const std::string name = lower_case(trimmed(preset));
    for (const GameFamily& family : families()) {
        if (std::ranges::count(family.presets, name) > 0) {
            return family.load_preset(name);
        }
    }
    return nullptr;
}

GamePointer load_game(const Json& rules, const std::string& source, const std::string& default_name) {
    Fields::check_format(rules, source, rules_format);
    std::vector<std::string_view> kinds;
    for (const GameFamily& family : families()) {
        kinds.push_back(family.kind);
    }
    return families()[Fields(rules, source).choice("game", kinds).value_or(0)].load(rules, source,
                                                                                    default_name);
}

}  // namespace seabattle::games
