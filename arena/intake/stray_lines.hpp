// The lines that a bot under check writes in place of a reply, or before one.
#pragma once

#include <string>
#include <string_view>

namespace seabattle::intake {

/// Only what follows tells debugging from a reply in the wrong form, so such lines are passed over at first.
class StrayLines {
public:
    /// Keeps the line and says so, unless it is an attempt at a one-line JSON reply to `request`.
    bool take(std::string_view line, const std::string& request);

    bool empty() const { return first_.empty(); }

    /// The problem, when a reply did follow.
    std::string as_debugging() const;

    /// The problem, when none did.
    std::string as_reply() const;

private:
    std::string first_;
    std::string last_value_;  ///< The last thing that began with a brace, its lines joined.
    int value_lines_ = 0;
    int open_brackets_ = 0;
    int lines_ = 0;
};

}  // namespace seabattle::intake
