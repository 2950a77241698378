// `Li Wei_101_assignsubmission_file`, as a folder or before a file's name. The number is new for each
// assignment.

#include "arena/roster/headings.hpp"
#include "arena/roster/sites/piece.hpp"
#include "arena/support/pattern.hpp"

namespace seabattle::roster {

std::optional<Piece> moodle_piece(const fs::path& entry) {
    // Students who are in no group hand in as one, which has no number.
    const auto parts =
        search_pattern(entry.filename().string(), R"(^(.+?)(?:_(\d+))?_assignsubmission_([a-z]+)_?(.*)$)");
    if (!parts) {
        return std::nullopt;
    }
    const std::string& name = (*parts)[1];
    const std::string& number = (*parts)[2];
    const std::string& plugin = (*parts)[3];
    const std::string& file = (*parts)[4];
    Person person{is_participant(name) ? "" : name};
    if (!number.empty()) {
        person.tickets = {"moodle " + number};
    }
    return Piece{{{person}, name + " " + number},
                 "moodle " + name + " " + number,
                 file.starts_with('.') ? "bot" + file : file,
                 plugin == "file"         ? Piece::Kind::upload
                 : plugin == "onlinetext" ? Piece::Kind::text
                                          : Piece::Kind::other};
}

}  // namespace seabattle::roster
