#include "arena/support/terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <sstream>

#include "arena/support/files.hpp"
#include "arena/support/unicode.hpp"
#include "protocol/text.hpp"

namespace seabattle {
namespace {

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

}  // namespace

std::string Style::paint(Tint tint, std::string_view text) const {
    constexpr std::array<int, 8> codes{0, 1, 2, 31, 32, 33, 34, 36};
    if (!colour || tint == Tint::plain) {
        return std::string(text);
    }
    return fmt::format("\x1b[{}m{}\x1b[0m", codes[static_cast<int>(tint)], text);
}

Style stdout_style() {
    const char* no_colour = std::getenv("NO_COLOR");
    return {isatty(STDOUT_FILENO) == 1 && (no_colour == nullptr || *no_colour == 0)};
}

int display_width(std::string_view text) {
    int width = 0;
    while (!text.empty()) {
        if (text.starts_with("\x1b[")) {
            text.remove_prefix(std::min(text.find('m'), text.size() - 1) + 1);
            continue;
        }
        width += character_width(take_character(text).value_or('?'));
    }
    return width;
}

std::string format_table(const std::vector<std::vector<std::string>>& rows, std::string_view alignment,
                         Style style) {
    std::vector<int> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], display_width(row[column]));
        }
    }
    std::string table;
    for (const auto& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - display_width(row[column]), ' ');
            const bool right = alignment[std::min(column, alignment.size() - 1)] == 'r';
            line += (right ? padding + row[column] : row[column] + padding) + "  ";
        }
        line.erase(line.find_last_not_of(' ') + 1);
        table += style.paint(&row == &rows.front() ? Tint::bold : Tint::plain, line) + "\n";
    }
    return table;
}

std::string side_by_side(std::string_view left, std::string_view right, int gap) {
    int width = 0;
    for (std::string_view rest = left; !rest.empty();) {
        width = std::max(width, display_width(take_line(rest)));
    }
    std::string joined;
    while (!left.empty() || !right.empty()) {
        const std::string_view first = take_line(left);
        const std::string_view second = take_line(right);
        joined += first;
        joined.append(second.empty() ? 0 : width + gap - display_width(first), ' ');
        joined += second;
        joined += '\n';
    }
    return joined;
}

std::string printable_lines(std::string_view lines) {
    std::string text;
    for (std::size_t from = 0; from < lines.size();) {
        const std::size_t end = std::min(lines.find_first_of("\n\t", from), lines.size());
        text.append(printable(lines.substr(from, end - from))).append(lines.substr(end, 1));
        from = end + 1;
    }
    return text;
}

std::string quotation(std::string_view heading, std::string_view lines) {
    std::istringstream stream{std::string(trimmed(lines))};
    std::string text;
    for (std::string line; std::getline(stream, line);) {
        std::erase(line, '\r');
        std::ranges::replace(line, '\t', ' ');
        text += "  | " + printable(line) + "\n";
    }
    return text.empty() ? "" : std::string(heading) + "\n" + text;
}

void print(std::string_view text) {
    if ((!text.empty() && std::fwrite(text.data(), text.size(), 1, stdout) != 1) ||
        std::fflush(stdout) != 0) {
        throw_errno("cannot write to stdout");
    }
}

void note(std::string_view line) {
    std::fputs(fmt::format("{}\n", line).c_str(), stderr);
}

}  // namespace seabattle
