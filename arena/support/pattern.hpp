// Regular expressions, from ICU. Unlike std::regex, they are safe on long and untrusted text.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seabattle {

/// The first match and then its groups. `^` and `$` match at every line. A search that takes too long finds
/// nothing.
std::optional<std::vector<std::string>> search_pattern(std::string_view text, std::string_view pattern);

inline bool has_pattern(std::string_view text, std::string_view pattern) {
    return search_pattern(text, pattern).has_value();
}

/// What the groups of the first match hold, joined: with one group in each alternative, that of the one
/// taken.
std::optional<std::string> captured(std::string_view text, std::string_view pattern);

/// With every match replaced; `$1` in `replacement` is the first group. `text` must be UTF-8.
std::string replaced(std::string_view text, std::string_view pattern, std::string_view replacement);

/// The parts of a text between the matches, without the empty ones.
std::vector<std::string> split_at(std::string_view text, std::string_view pattern);

/// A pattern that matches just this text.
std::string literal_pattern(std::string_view text);

/// Whether a file's name fits one of some shell patterns, which are parted by spaces, in any letter case.
bool fits_glob(const std::string& name, std::string_view globs);

}  // namespace seabattle
