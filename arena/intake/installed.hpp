// The languages and libraries that a confined bot finds on this machine.
#pragma once

#include "arena/host/host.hpp"
#include "arena/model/plan.hpp"

namespace seabattle::intake {

/// All of it is printable.
struct Installed {
    std::string language;
    std::string name;  ///< Of the tool or the library.
    std::string version;
    bool is_library = false;
};

/// Asks them, inside the sandbox. Throws host::NoSandbox.
std::vector<Installed> installed_for_bots(const host::Job& job, model::Settings settings);

}  // namespace seabattle::intake
