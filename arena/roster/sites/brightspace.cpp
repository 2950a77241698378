// `20202-29393 - Jan Doe - Sep 20, 2027 926 PM`, as a folder or before a file's name. The first number is the
// user's lasting id, and the second the assignment's.

#include <fmt/format.h>

#include "arena/roster/sites/piece.hpp"
#include "arena/support/pattern.hpp"
#include "protocol/text.hpp"

namespace seabattle::roster {
namespace {

/// As `2027 09 20 21 26`, or empty.
std::string sortable_time(const std::string& text) {
    constexpr std::string_view months = "jan feb mar apr may jun jul aug sep oct nov dec";
    const auto parts = search_pattern(
        lower_case(text),
        R"(^(?:(\d\d?)\W+)?([a-z]{3})[a-z]*\W+(?:(\d\d?)\W+)?(\d{4})\W+(\d\d?)[\W_]?(\d\d)\W*(?:([ap])\.?m\.?)?$)");
    const std::size_t month = parts ? months.find((*parts)[2]) : std::string::npos;
    if (month == std::string::npos) {
        return "";
    }
    const int hour = *parse_number<int>((*parts)[5]);
    const std::string& half = (*parts)[7];
    return fmt::format("{} {:02} {:0>2} {:02} {}", (*parts)[4], month / 4 + 1, (*parts)[1] + (*parts)[3],
                       half.empty() ? hour : hour % 12 + (half == "p" ? 12 : 0), (*parts)[6]);
}

}  // namespace

std::optional<Piece> brightspace_piece(const fs::path& entry) {
    const auto parts =
        search_pattern(entry.filename().string(),
                       R"(^(\d+)-\d+ - (.+?) ?- ((?:(?! - ).)*?\d{4}(?:(?! - ).)*?)(?: - (.+))?$)");
    if (!parts) {
        return std::nullopt;
    }
    const std::string& id = (*parts)[1];
    Person person{.ids = {{"brightspace", id}}};
    // A school may have the name begin with the user name, or end in the student's number.
    for (const std::string& word : split_at((*parts)[2], " +")) {
        if (has_pattern(word, R"(\A\d{4,}\z|\A\p{L}+\d+\z)") && !person.ids.contains("id")) {
            person.ids["id"] = word;
        } else {
            person.name += (person.name.empty() ? "" : " ") + word;
        }
    }
    const std::string& time = (*parts)[3];
    // The hand-ins of one time stay together, even if it cannot be read.
    return Piece{{{person}},
                 "brightspace " + id,
                 (*parts)[4],
                 Piece::Kind::upload,
                 sortable_time(time).empty() ? "?" + time : sortable_time(time)};
}

}  // namespace seabattle::roster
