#include "arena/intake/hand_in.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {

store::Manifest manifest_for(const HandIn& hand_in) {
    std::error_code ignored;
    const std::string shown = printable(hand_in.path.string());
    const bool is_folder = fs::is_directory(hand_in.path, ignored);
    if (!is_folder && !fs::is_regular_file(hand_in.path, ignored)) {
        throw InputError(fmt::format("{}: no such file or folder", shown));
    }
    store::Manifest manifest;
    if (const fs::path file = hand_in.path / "bot.json"; is_folder && fs::exists(file, ignored)) {
        // Read before the folder's links are checked, so it must not be one that leads outside.
        if (!fs::is_regular_file(file) || !is_within(fs::canonical(file), fs::canonical(hand_in.path))) {
            throw InputError(printable(file.string()) + " is not a plain file inside the bot's folder");
        }
        manifest = store::read_manifest(file);
    }
    if (!hand_in.run.empty()) {
        manifest.run = hand_in.run;
    } else if (!is_folder) {
        manifest.run = store::command_for_file(hand_in.path, "./" + hand_in.path.filename().string());
    }
    if (manifest.run.empty()) {
        throw InputError(fmt::format(
            "{} does not say how it starts; give it a bot.json with \"run\", or submit it with --run COMMAND",
            shown));
    }
    if (!std::ranges::all_of(manifest.run, is_utf8)) {
        throw InputError(shown + " is not named in UTF-8; rename it");
    }
    return manifest;
}

std::vector<HandIn> hand_ins_in(const fs::path& folder) {
    std::error_code error;
    std::vector<HandIn> hand_ins;
    for (const fs::directory_entry& item : fs::directory_iterator(folder, error)) {
        const std::string name = item.path().filename();
        if (std::error_code ignored; !name.starts_with('.') && name != "__MACOSX" && name != "__pycache__") {
            hand_ins.push_back(
                {item.path(), item.is_directory(ignored) ? name : item.path().stem().string()});
        }
    }
    if (error || hand_ins.empty()) {
        throw InputError(fmt::format("{} holds no bots to submit{}", printable(folder.string()),
                                     error ? ": " + error.message() : ""));
    }
    std::ranges::sort(hand_ins, {}, &HandIn::path);
    return hand_ins;
}

}  // namespace seabattle::intake
