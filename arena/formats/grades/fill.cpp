#include "arena/formats/grades/fill.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "arena/intake/context.hpp"
#include "arena/roster/headings.hpp"
#include "arena/support/pattern.hpp"
#include "protocol/text.hpp"

namespace seabattle::formats {
namespace {

/// What Canvas, Blackboard and Brightspace put after an assignment's name.
constexpr std::string_view assignment_suffix =
    R"(\s*(?:\(\d+\)|(?:\[[^\]]*\]\s*)?\|\d+|Points Grade(?:\s*<.*>)?)\z)";

bool uses_decimal_comma(const roster::Sheet& sheet) {
    int balance = 0;
    for (const roster::SheetRow& row : sheet.rows) {
        for (const roster::SheetCell& cell : row.cells) {
            const std::size_t mark = cell.text.find_first_not_of("0123456789");
            if (mark != 0 && mark != std::string::npos && cell.text.size() - mark <= 3 &&
                parse_number<int>(cell.text.substr(mark + 1))) {
                balance += cell.text[mark] == ',' ? 1 : cell.text[mark] == '.' ? -1 : 0;
            }
        }
    }
    return balance == 0 ? sheet.separator == ';' : balance > 0;
}

}  // namespace

std::size_t column_to_fill(const roster::ClassList& list, const std::optional<std::string>& heading) {
    if (!list.heading_row) {
        throw intake::BadField("fill", "needs a sheet with a row of headings, such as Name and Grade; " +
                                           list.sheet.source + " has none");
    }
    const std::vector<roster::SheetCell>& cells = list.sheet.rows[*list.heading_row].cells;
    const std::string wanted = composed(trimmed(heading.value_or("")));
    using Test = std::function<bool(const std::string&)>;
    const Test is_open = [](const std::string& text) {
        return !text.empty() &&
               roster::heading_of(text).value_or(roster::Heading::mark) == roster::Heading::mark;
    };
    const Test is_for_grades = [](const std::string& text) {
        return has_pattern(text, assignment_suffix) || roster::heading_of(text) == roster::Heading::mark;
    };
    const auto columns_with = [&](const Test& test) {
        std::vector<std::size_t> columns;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (is_open(cells[column].text) && test(cells[column].text)) {
                columns.push_back(column);
            }
        }
        return columns;
    };
    std::vector<std::size_t> found =
        columns_with(heading ? Test([&](const std::string& text) { return text == wanted; }) : is_for_grades);
    if (found.empty() && heading) {
        found = columns_with([&](const std::string& text) {
            return case_folded(text) == case_folded(wanted) ||
                   case_folded(replaced(text, assignment_suffix, "")) == case_folded(wanted);
        });
    }
    if (found.size() == 1) {
        return found.front();
    }
    const bool is_ambiguous = !found.empty();
    found = is_ambiguous ? found : columns_with(is_for_grades);
    std::vector<std::string> choices;
    for (const std::size_t column : found.empty() ? columns_with(is_open) : found) {
        choices.push_back(fmt::format("\"{}\"", printable(cells[column].text, 80)));
    }
    const std::string problem =
        !heading       ? "is needed to say which column to fill"
        : is_ambiguous ? "fits more than one column"
                       : fmt::format("is \"{}\", which is no column for grades", printable(wanted, 80));
    throw intake::BadField(
        "column",
        fmt::format("{}; {} has {}", problem, list.sheet.source,
                    choices.empty() ? "none, so add one, or download it again once the assignment exists"
                                    : fmt::to_string(fmt::join(choices, ", "))));
}

SheetToFill sheet_to_fill(const roster::ClassList& list, std::size_t column,
                          std::span<const roster::Identity> identities) {
    const roster::Sheet& given = list.sheet;
    SheetToFill sheet{given.file.text,   given.file.charset,        given.file.has_mark,
                      {given.separator}, uses_decimal_comma(given), given.rows[*list.heading_row].at(column)};
    for (const auto& [row, claim] : list.claim_of_row) {
        const std::vector<roster::SheetCell>& cells = given.rows[row].cells;
        const roster::SheetCell& cell = cells[std::min(column, cells.size() - 1)];
        const int lacking = std::max<int>(0, column + 1 - cells.size());
        // That is how Canvas marks a student who is excused.
        if (const std::string old = given.rows[row].at(column); lower_case(old) != "ex") {
            sheet.slots.push_back(
                {identities[claim].name, lacking > 0 ? cell.to : cell.from, cell.to, lacking, old});
        }
    }
    return sheet;
}

bool is_same_mark(const std::string& text, double points) {
    return replaced(replaced(text, ",", "."), R"(\.0*\z|(?<=\.\d)0+\z)", "") == fmt::format("{}", points);
}

std::string filled_sheet(const SheetToFill& sheet, const std::map<std::string, double>& points) {
    std::string text;
    std::size_t at = 0;
    for (const SheetSlot& slot : sheet.slots) {
        if (!points.contains(slot.student)) {
            continue;
        }
        std::string number = fmt::format("{}", points.at(slot.student));
        std::ranges::replace(number, '.', sheet.has_decimal_comma ? ',' : '.');
        text += sheet.text.substr(at, slot.from - at) + std::string(slot.lacking, sheet.separator.at(0));
        text += number.find(sheet.separator) == std::string::npos ? number : '"' + number + '"';
        at = slot.to;
    }
    return encode_file({text + sheet.text.substr(at), sheet.charset, sheet.has_mark});
}

}  // namespace seabattle::formats
