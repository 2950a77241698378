// A class's hand-ins as a course's site gives them: who handed in what.
#pragma once

#include <string>
#include <vector>

#include "arena/store/submissions.hpp"
#include "arena/support/stop.hpp"

namespace seabattle::intake {

struct Author {
    std::string name;           ///< Legal, and spelled as the store spells it.
    std::string original_name;  ///< Printable. Empty if it is the same.
};

/// Whose hand-in this is, by Moodle's or Canvas's way of naming it, or else by its own name.
Author author_of(const fs::path& hand_in, const store::Submissions& submissions);

/// For a name that a person typed: spaces and ordinary punctuation are made legal. Throws InputError.
Author author_named(const std::string& name, const store::Submissions& submissions);

struct CourseEntry {
    Author author;
    fs::path path;
    bool is_students = false;  ///< The site says that a student handed it in, so it must be a bot.
    std::string problem;       ///< Why it cannot be taken as it stands in its class.
};

struct Course {
    std::vector<CourseEntry> entries;
    std::vector<std::string> skipped;  ///< The names of what lay there and is no bot.
};

/// Takes a folder or an archive. What has to be unpacked or put together goes into `scratch`. With
/// `has_command`, any folder may be a bot. Throws InputError.
Course read_course(const fs::path& given, const fs::path& scratch, const store::Submissions& submissions,
                   bool has_command, const StopToken& stop);

}  // namespace seabattle::intake
