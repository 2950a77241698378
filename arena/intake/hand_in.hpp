// What one person hands in, and the way down to the bot in it: through archives, repositories and
// wrapper folders.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/host/host.hpp"
#include "arena/intake/refusals.hpp"
#include "arena/store/manifest.hpp"

namespace seabattle::intake {

struct HandIn {
    fs::path path;                 ///< A file, a folder, an archive or a git URL.
    std::vector<std::string> run;  ///< Each empty to take it from bot.json, or work it out.
    std::vector<std::string> build;

    /// The two commands are a whole class's, and so not for a lone file or a folder with a bot.json.
    bool commands_are_defaults = false;

    /// The organiser's own account of the folder, which is then taken as it lies.
    std::optional<store::Manifest> manifest;

    std::string zip_charset;  ///< Of the names in any archive that does not have them in UTF-8.
};

/// Without a slash at the end, or the extension of a file or repository.
std::string plain_name(const fs::path& path);

/// Whether a file, or any in a folder, looks like a program or like something that may hold one.
bool holds_program(const fs::path& path);

/// The file or folder that is the bot itself; in `scratch` if it had to be unpacked. Throws InputError.
fs::path find_bot_in(const host::Job& job, const HandIn& hand_in, const fs::path& scratch);

}  // namespace seabattle::intake
