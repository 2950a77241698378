// What a graded folder keeps beside its games, so that its sheets can be written again at any time.
#pragma once

#include <optional>
#include <vector>

#include "arena/formats/grades/points.hpp"
#include "arena/store/roster.hpp"

namespace seabattle::formats {

/// An entry of the roster, as it was when the grades were last asked for.
struct Student {
    std::string name;
    std::vector<store::Person> people;
    std::optional<int> bot;  ///< In `Plan::bots`.
    std::string excluded;    ///< Or else its name in `Plan::excluded`.
    std::string missing;     ///< Or else why it has no grade.
    bool gets_zero = false;  ///< For certain, they have handed in nothing that plays.
};
BOOST_DESCRIBE_STRUCT(Student, (), (name, people, bot, excluded, missing, gets_zero))

/// One cell of the column that is filled in.
struct SheetSlot {
    std::string student;
    std::size_t from = 0;  ///< In the sheet's text.
    std::size_t to = 0;
    int lacking = 0;  ///< The separators that a short row needs before it.
    std::string old;
};
BOOST_DESCRIBE_STRUCT(SheetSlot, (), (student, from, to, lacking, old))

/// A course site's sheet as it was given.
struct SheetToFill {
    std::string text;
    std::string charset;
    bool has_mark = false;
    std::string separator;
    bool has_decimal_comma = false;
    std::string column;
    std::vector<SheetSlot> slots;
};
BOOST_DESCRIBE_STRUCT(SheetToFill, (), (text, charset, has_mark, separator, has_decimal_comma, column, slots))

struct GradesState {
    bool is_whole_class = true;  ///< Not only bots that were named.
    std::vector<Student> students;
    Points points;
    std::optional<SheetToFill> sheet;
    int yardsticks = 0;  ///< How many of the bots before the levels are there only to measure skill.
};
BOOST_DESCRIBE_STRUCT(GradesState, (), (is_whole_class, students, points, sheet, yardsticks))

}  // namespace seabattle::formats
