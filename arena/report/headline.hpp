// What a report says first. It is printable, and has no markup.
#pragma once

#include <string>

namespace seabattle::report {

/// A page that has no room for all of it sets `rest` in smaller type, so `lead` names one bot at most.
struct Headline {
    std::string lead;
    std::string rest;  ///< With the space or punctuation that joins it on.

    std::string whole() const { return lead + rest; }

    /// For one that follows a name.
    Headline after(const std::string& name) const { return {name + " " + lead, rest}; }
};

}  // namespace seabattle::report
