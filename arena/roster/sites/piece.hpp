// One file or folder of a course site's download, as its name tells of it. Each site has a small reader.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/roster/identify.hpp"
#include "arena/support/files.hpp"

namespace seabattle::roster {

struct Piece {
    enum class Kind { upload, link, text, other };

    Claim claim;
    std::string author;  ///< The same for all the pieces of one student or team.
    std::string file;    ///< As the student named it. Empty for a folder of all their files.
    Kind kind = Kind::upload;

    /// Where a download has all of a student's hand-ins: it sorts as their times do, unless it begins with
    /// `?`.
    std::string attempt;

    bool may_be_renumbered = false;  ///< The site adds to a name that is uploaded again.
    fs::path path;
};

/// Each gives nothing for an entry that its site would not have named so.
std::optional<Piece> moodle_piece(const fs::path& entry);
std::optional<Piece> brightspace_piece(const fs::path& entry);
std::optional<Piece> blackboard_piece(const fs::path& entry, const std::string& assignment = "");

/// What Blackboard has put before every user name in a download, with its underscore.
std::string blackboard_assignment(const std::vector<fs::path>& entries);

/// A user's id of one or two digits is too little to know Canvas by, unless all of a download has that form.
std::optional<Piece> canvas_piece(const fs::path& entry, bool has_short_ids = false);

/// Renames a student's files as they were before Canvas numbered them, where that loses nothing.
void restore_canvas_names(std::vector<Piece>& pieces);

/// By the name of each folder or file. Empty if this is no export of Gradescope's. Throws InputError.
std::map<std::string, Piece> gradescope_pieces(const fs::path& folder);

}  // namespace seabattle::roster
