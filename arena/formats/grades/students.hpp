// Ties a graded folder's bots to the people on the roster, and to the rows of a sheet that is to be filled
// in.
#pragma once

#include "arena/formats/grades/state.hpp"
#include "arena/intake/context.hpp"
#include "arena/roster/class_list.hpp"

namespace seabattle::formats {

struct FillRequest {
    roster::ClassList list;
    std::size_t column = 0;
};

/// Sets the students and the sheet of `state`, and notes who gets no points, or 0 for no hand-in. The store
/// does not change. Throws InputError if the sheet is of another class.
void find_students(const intake::Context& context, const model::Plan& plan,
                   const std::optional<FillRequest>& fill, GradesState& state);

}  // namespace seabattle::formats
