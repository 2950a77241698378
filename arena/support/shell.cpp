#include "arena/support/shell.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "protocol/error.hpp"

namespace seabattle {

std::vector<std::string> split_command(std::string_view command, const std::string& source) {
    std::vector<std::string> words;
    bool in_word = false;
    char quote = 0;
    for (std::size_t at = 0; at < command.size(); ++at) {
        const char c = command[at];
        if (quote == 0 && std::isspace(static_cast<unsigned char>(c)) != 0) {
            in_word = false;
            continue;
        }
        if (!std::exchange(in_word, true)) {
            words.emplace_back();
        }
        const bool escapes =
            c == '\\' && at + 1 < command.size() &&
            ((quote == 0 && std::isalnum(static_cast<unsigned char>(command[at + 1])) == 0) ||
             (quote == '"' && std::string_view("\"\\$`").find(command[at + 1]) != std::string_view::npos));
        if (escapes) {
            words.back() += command[++at];
        } else if (quote == 0 && (c == '\'' || c == '"')) {
            quote = c;
        } else if (quote != 0 && c == quote) {
            quote = 0;
        } else {
            words.back() += c;
        }
    }
    if (quote != 0) {
        throw InputError(fmt::format("{}: the command opens a {} quote and never closes it", source, quote));
    }
    return words;
}

std::string shell_quoted(const std::string& word) {
    const auto is_plain = [](unsigned char c) {
        return std::isalnum(c) != 0 || c >= 0x80 ||
               std::string_view("_-./@:,+=%").find(c) != std::string_view::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, is_plain)) {
        return word;
    }
    std::string quoted = "'";
    for (const char c : word) {
        quoted += c == '\'' ? "'\\''" : std::string(1, c);
    }
    return quoted + "'";
}

std::string command_line(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) {
        line += (line.empty() ? "" : " ") + shell_quoted(word);
    }
    return line;
}

}  // namespace seabattle
