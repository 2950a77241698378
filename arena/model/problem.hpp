// Why a bot cannot play, written for each of its two readers.
#pragma once

#include <optional>
#include <string>

namespace seabattle::model {

/// Where a bot broke, as far as that is known. All but `input` is printable.
struct Fault {
    std::string file;
    std::optional<int> line;
    std::string output;   ///< The end of its traceback, or of its compiler's output.
    std::string message;  ///< That it was handling.
    std::string input;    ///< All that its process was sent.
};

/// Both texts are printable.
struct Problem {
    /// For the bot's author, who may be a stranger: no flag, and nothing of this machine that the bot cannot
    /// see.
    std::string text;
    /// For whoever runs the arena: a sentence without its full stop, or nothing. It is never stored.
    std::string advice;
    std::optional<Fault> fault;

    std::string with_advice() const {
        return advice.empty() ? text : text + (text.ends_with('.') ? " " : ". ") + advice;
    }
};

}  // namespace seabattle::model
