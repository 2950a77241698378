// Small helpers for UTF-8 text and for messages to people.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seabattle {

/// Takes one character off the front. Bad UTF-8 loses one byte and gives nothing.
std::optional<char32_t> take_character(std::string_view& text);

bool is_utf8(std::string_view text);

void append_character(std::string& text, char32_t character);

std::string_view without_byte_order_mark(std::string_view text);

/// Untrusted text made safe for a terminal: control characters, direction overrides and bad UTF-8 become
/// escapes, and text past `limit` characters becomes `...`.
std::string printable(std::string_view text, std::size_t limit = std::string::npos);

/// Lowers ASCII letters only, which is right for keywords.
std::string lower_case(std::string_view text);

std::string_view trimmed(std::string_view text);

/// `; did you mean "x"?` when a candidate is near, otherwise nothing.
std::string did_you_mean(std::string_view given, const std::vector<std::string_view>& candidates);

/// Nothing unless the whole text is one number.
template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// `12,345`.
std::string with_commas(std::int64_t number);

/// `1 game`, `2,400 games`.
std::string counted(std::int64_t number, std::string_view noun);

}  // namespace seabattle
