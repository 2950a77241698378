#include "arena/games/rules_file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "arena/games/catalogue.hpp"
#include "arena/support/files.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::games {

GamePointer load_rules(const std::string& given) {
    if (GamePointer preset = find_game(given)) {
        return preset;
    }
    if (access(given.c_str(), F_OK) != 0 && given.find_first_of("/.") == std::string::npos && given != "-") {
        const std::vector<std::string> names = preset_names();
        throw InputError(
            fmt::format("unknown rule set \"{}\": not a preset (see seabattle rules) or a file{}",
                        printable(given, 60), did_you_mean(given, {names.begin(), names.end()})));
    }
    return load_game(read_document(given), printable(given), fs::path(given).stem());
}

}  // namespace seabattle::games
