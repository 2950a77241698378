#include "protocol/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <iterator>
#include <numeric>

namespace seabattle {
namespace {

using Utf8 = boost::locale::utf::utf_traits<char>;

/// With U+FFFE and U+FFFF, which XML forbids.
bool is_control(char32_t c) {
    return c < 0x20 || (c >= 0x7f && c < 0xa0) || c == 0x61c || c == 0x200e || c == 0x200f ||
           (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069) || c == 0xfeff || c == 0xfffe ||
           c == 0xffff;
}

/// Edits needed to turn one word into the other, a swap of neighbours counting as one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> two_above = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        two_above = above;
        above = row;
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], two_above[j - 2] + 1);
            }
        }
    }
    return row.back();
}

}  // namespace

std::optional<char32_t> take_character(std::string_view& text) {
    const auto* next = text.begin();
    const char32_t character = Utf8::decode(next, text.end());
    const bool valid = boost::locale::utf::is_valid_codepoint(character);
    text.remove_prefix(valid ? next - text.begin() : 1);
    return valid ? std::optional(character) : std::nullopt;
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        if (!take_character(text)) {
            return false;
        }
    }
    return true;
}

void append_character(std::string& text, char32_t character) {
    Utf8::encode(character, std::back_inserter(text));
}

std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xef\xbb\xbf";
    while (text.starts_with(mark)) {
        text.remove_prefix(mark.size());
    }
    return text;
}

std::string printable(std::string_view text, std::size_t limit) {
    std::string safe;
    for (std::size_t shown = 0; !text.empty(); ++shown) {
        if (shown == limit) {
            return safe + "...";
        }
        const auto lead = static_cast<unsigned char>(text.front());
        const std::optional<char32_t> character = take_character(text);
        if (character && !is_control(*character)) {
            append_character(safe, *character);
        } else if (character && *character >= 0x80) {
            safe += fmt::format("\\u{:04x}", static_cast<unsigned>(*character));
        } else {
            safe += fmt::format("\\x{:02x}", lead);
        }
    }
    return safe;
}

std::string lower_case(std::string_view text) {
    std::string lowered(text);
    for (char& c : lowered) {
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return lowered;
}

std::string_view trimmed(std::string_view text) {
    const auto is_space = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
    while (!text.empty() && is_space(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_space(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::string did_you_mean(std::string_view given, const std::vector<std::string_view>& candidates) {
    const std::string word = lower_case(given.substr(0, 80));
    std::size_t least = word.size() <= 4 ? 2 : 3;
    std::string_view nearest;
    for (const std::string_view candidate : candidates) {
        const std::string other = lower_case(candidate);
        const bool cut_short = word.size() >= 4 && other.starts_with(word);
        const std::size_t distance = std::min(edit_distance(word, other), cut_short ? 1 : least);
        if (distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest.empty() || word.empty() ? "" : fmt::format("; did you mean \"{}\"?", printable(nearest));
}

std::string with_commas(std::int64_t number) {
    std::string digits = std::to_string(number);
    for (auto at = std::ssize(digits) - 3; at > (number < 0 ? 1 : 0); at -= 3) {
        digits.insert(at, ",");
    }
    return digits;
}

std::string counted(std::int64_t number, std::string_view noun) {
    return fmt::format("{} {}{}", with_commas(number), noun,
                       number == 1            ? ""
                       : noun.ends_with("ch") ? "es"
                                              : "s");
}

}  // namespace seabattle
