#include "arena/intake/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "arena/support/pattern.hpp"
#include "arena/support/unicode.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {
namespace {

constexpr int longest_name = 64;

bool is_name_character(char32_t character) {
    return character == '.' || character == '_' || character == '-' || is_word_character(character);
}

/// Empty if there is nothing wrong with it.
std::string_view fault_of_name(const std::string& name) {
    int length = 0;
    for (std::string_view rest = name; !rest.empty(); ++length) {
        if (!is_name_character(take_character(rest).value_or(0))) {
            return "use only letters, digits, '.', '_' and '-'";
        }
    }
    if (length == 0 || length > longest_name) {
        return "it must have 1 to 64 characters";
    }
    if (name.starts_with('-') || name.find_first_not_of('.') == std::string::npos) {
        return "it would be taken for a flag or a folder";
    }
    return is_level(name) ? "a built-in level has it" : "";
}

}  // namespace

void check_submitted_name(const std::string& name) {
    if (!is_legal_name(name)) {
        throw InputError(
            fmt::format("\"{}\" cannot be a bot's name: {}", printable(name, 70), fault_of_name(name)));
    }
}

bool is_legal_name(const std::string& name) {
    return fault_of_name(name).empty();
}

std::string legal_name(std::string_view text) {
    std::string name;
    for (int length = 0; length < longest_name && !text.empty();) {
        const char32_t character = take_character(text).value_or('-');
        const char32_t legal = is_name_character(character) ? character : '-';
        if (is_word_character(legal) || (!name.empty() && !name.ends_with('-'))) {
            append_character(name, legal);
            ++length;
        }
    }
    name.erase(name.find_last_not_of("-.") + 1);
    return name.empty() ? "my-bot" : name;
}

Author legal_author(const std::string& text, const store::Submissions& submissions) {
    std::string name = is_legal_name(text) ? text : legal_name(composed(text));
    name = submissions.spelling_of(is_level(name) ? name + "-bot" : name);
    return {name, composed(name) == composed(text) ? "" : printable(composed(text), 200)};
}

Author author_named(const std::string& name, const store::Submissions& submissions) {
    if (!has_pattern(name, R"(\A[\w][\w .,'’()&+!-]*\z)") || is_level(name) || name.size() > 64) {
        check_submitted_name(composed(name));
    }
    return legal_author(name, submissions);
}

std::string suggest_name(const std::string& given, const std::vector<std::string>& names) {
    const auto alike = std::ranges::find(names, case_folded(given), case_folded);
    return did_you_mean(alike == names.end() ? given : *alike, {names.begin(), names.end()});
}

std::vector<std::string> assign_names(std::span<const Candidate> candidates,
                                      const std::vector<std::string>& taken) {
    std::set<std::string> reserved;
    std::ranges::transform(taken, std::inserter(reserved, reserved.end()), composed);
    std::vector<std::size_t> depth(candidates.size());
    const auto name_of = [&](std::size_t bot) -> const std::string& {
        return candidates[bot].names[depth[bot]];
    };
    std::set<std::string> contested;
    for (bool moved = true; moved;) {
        contested = reserved;
        std::map<std::string, const Candidate*> holders;
        for (std::size_t bot = 0; bot < candidates.size(); ++bot) {
            if (!holders.try_emplace(name_of(bot), &candidates[bot])
                     .first->second->is_same_bot(candidates[bot])) {
                contested.insert(name_of(bot));
            }
        }
        moved = false;
        for (std::size_t bot = 0; bot < candidates.size(); ++bot) {
            if (depth[bot] + 1 < candidates[bot].names.size() && contested.contains(name_of(bot))) {
                ++depth[bot];
                moved = true;
            }
        }
    }
    std::vector<std::string> numbered;
    std::map<std::string, int> uses;
    std::set<std::string> given = reserved;
    for (std::size_t bot = 0; bot < candidates.size(); ++bot) {
        const int use = ++uses[name_of(bot)];
        numbered.push_back(use == 1 ? name_of(bot) : fmt::format("{}#{}", name_of(bot), use));
        if (contested.contains(name_of(bot)) || !given.insert(numbered.back()).second) {
            throw InputError(fmt::format(
                "two different bots are both named \"{}\"; give one another name, as in 'other=COMMAND'",
                printable(numbered.back(), 80)));
        }
    }
    return numbered;
}

}  // namespace seabattle::intake
