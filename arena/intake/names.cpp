#include "arena/intake/names.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/support/unicode.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {
namespace {

constexpr int longest_name = 64;

bool is_name_character(char32_t character) {
    return character == '.' || character == '_' || character == '-' || is_word_character(character);
}

}  // namespace

void check_submitted_name(const std::string& name) {
    const auto refuse = [&](std::string_view problem) {
        throw InputError(fmt::format("\"{}\" cannot be a bot's name: {}", printable(name, 70), problem));
    };
    int length = 0;
    for (std::string_view rest = name; !rest.empty(); ++length) {
        if (!is_name_character(take_character(rest).value_or(0))) {
            refuse("use only letters, digits, '.', '_' and '-'");
        }
    }
    if (length == 0 || length > longest_name) {
        refuse("it must have 1 to 64 characters");
    }
    if (name.starts_with('-') || name.find_first_not_of('.') == std::string::npos) {
        refuse("it would be taken for a flag or a folder");
    }
    if (is_level(name)) {
        refuse("a built-in level has it");
    }
}

std::string legal_name(std::string_view text) {
    std::string name;
    for (int length = 0; length < longest_name && !text.empty(); ++length) {
        const char32_t character = take_character(text).value_or('-');
        if (is_word_character(character) || !name.empty()) {
            append_character(name, is_name_character(character) ? character : '-');
        }
    }
    return name.empty() ? "my-bot" : name;
}

std::string suggest_name(const std::string& given, const std::vector<std::string>& names) {
    const auto alike = std::ranges::find(names, case_folded(given), case_folded);
    return did_you_mean(alike == names.end() ? given : *alike, {names.begin(), names.end()});
}

std::vector<std::string> assign_names(std::span<const Candidate> candidates,
                                      const std::vector<std::string>& taken) {
    std::vector<std::string> names(candidates.size());
    std::vector<std::size_t> depth(candidates.size());
    const auto clashes = [&](std::size_t bot) {
        for (std::size_t other = 0; other < names.size(); ++other) {
            if (names[other] == names[bot] && !candidates[other].is_same_bot(candidates[bot])) {
                return true;
            }
        }
        return std::ranges::count(taken, names[bot]) > 0;
    };
    for (bool moved = true; moved;) {
        moved = false;
        for (std::size_t bot = 0; bot < names.size(); ++bot) {
            names[bot] = candidates[bot].names[depth[bot]];
        }
        for (std::size_t bot = 0; bot < names.size(); ++bot) {
            if (depth[bot] + 1 < candidates[bot].names.size() && clashes(bot)) {
                ++depth[bot];
                moved = true;
            }
        }
    }
    std::vector<std::string> numbered;
    for (std::size_t bot = 0; bot < names.size(); ++bot) {
        const auto earlier = std::ranges::count(std::span(names).first(bot), names[bot]);
        numbered.push_back(earlier == 0 ? names[bot] : fmt::format("{}#{}", names[bot], earlier + 1));
        if (clashes(bot) ||
            std::ranges::count(numbered, numbered.back()) + std::ranges::count(taken, numbered.back()) > 1) {
            throw InputError(fmt::format(
                "two different bots are both named \"{}\"; give one another name, as in 'other=COMMAND'",
                printable(numbered.back(), 80)));
        }
    }
    return numbered;
}

}  // namespace seabattle::intake
