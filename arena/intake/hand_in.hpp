// What people hand in: one file or folder, or a class's folder of them.
#pragma once

#include <string>
#include <vector>

#include "arena/store/manifest.hpp"

namespace seabattle::intake {

struct HandIn {
    fs::path path;
    std::string name;
    std::vector<std::string> run;  ///< Empty to take it from bot.json or the kind of file.
};

/// How it is built and run. Throws InputError if that cannot be told.
store::Manifest manifest_for(const HandIn& hand_in);

/// Each file or folder of a class's folder under its own name, sorted; hidden ones are passed over.
std::vector<HandIn> hand_ins_in(const fs::path& folder);

}  // namespace seabattle::intake
