#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/entry/admission.hpp"
#include "arena/entry/check.hpp"

namespace seabattle::entry {

struct Offer {
    fs::path path;
    std::string name;
    std::vector<std::string> run;  ///< Empty to take it from bot.json or the kind of file.
};

struct Receipt {
    CheckResult check;
    std::optional<store::Submission> stored;  ///< Only if the check found no problem.
};

/// Copies, builds and checks a bot, and stores that very copy if it passes. Throws InputError for a name or
/// files that may not be stored, and BuildFailed.
Receipt submit(host::Host& host, const games::Game& game, const Terms& terms, const Offer& offer);

/// Each file or folder of a class's folder under its own name, sorted; hidden ones are passed over.
std::vector<Offer> offers_in(const fs::path& folder);

}  // namespace seabattle::entry
