// Why a bot cannot play, written for each of its two readers.
#pragma once

#include <string>

namespace seabattle::model {

/// Both parts are printable.
struct Problem {
    /// For the bot's author, who may be a stranger: no flag, and nothing of this machine that the bot cannot
    /// see.
    std::string text;
    /// For whoever runs the arena: a sentence without its full stop, or nothing. It is never stored.
    std::string advice;

    std::string with_advice() const {
        return advice.empty() ? text : text + (text.ends_with('.') ? " " : ". ") + advice;
    }
};

}  // namespace seabattle::model
