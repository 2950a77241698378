// Text for a terminal: colour, columns, and the two output streams.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace seabattle {

enum class Tint { plain, bold, dim, red, green, yellow, blue, cyan };

/// Whether text may carry colour codes.
struct Style {
    bool colour = false;

    std::string paint(Tint tint, std::string_view text) const;
};

/// Colour only on a terminal, and not under NO_COLOR.
Style stdout_style();

/// Columns that the text takes on a terminal, colour codes aside.
int display_width(std::string_view text);

/// Lines up rows in columns. `alignment` has `l` or `r` for each column; the last letter serves the rest.
/// The first row is the heading. Untrusted cells must have gone through printable().
std::string format_table(const std::vector<std::vector<std::string>>& rows, std::string_view alignment,
                         Style style = {});

/// Two blocks of lines next to each other.
std::string side_by_side(std::string_view left, std::string_view right, int gap = 4);

/// Untrusted text made printable, but for its line ends and tabs.
std::string printable_lines(std::string_view lines);

/// Untrusted lines, each made printable and set off under the heading. Nothing at all if they are blank.
std::string quotation(std::string_view heading, std::string_view lines);

/// Writes to stdout. Throws if the write fails, as on a full disk.
void print(std::string_view text);

/// One line on stderr.
void note(std::string_view line);

}  // namespace seabattle
