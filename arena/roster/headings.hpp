// What the heading of a class list's column means, as the course sites and teachers write it.
#pragma once

#include <optional>
#include <string>

namespace seabattle::roster {

enum class Heading { name, given_name, family_name, email, id, student_id, login, group, section, mark };

std::optional<Heading> heading_of(const std::string& text);

/// Moodle's word for a student in its numbers, and under blind marking in the place of their name.
bool is_participant(const std::string& word);

}  // namespace seabattle::roster
