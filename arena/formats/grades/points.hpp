// What each level is worth to a student whose bot beats it.
#pragma once

#include <map>
#include <span>
#include <string>

namespace seabattle::formats {

/// By the level's name.
using Points = std::map<std::string, double>;

/// A built-in level's name may be typed in any case.
std::string spelled_as_level(const std::string& name);

/// From a list such as `easy=60,medium=80`. Throws a BadField.
Points read_points(const std::string& list);

/// Throws a BadField if it has a level that is not among these, or gives less for a later one.
void require_levels(const Points& points, std::span<const std::string> levels);

/// Those of the strongest level that has any and is no stronger than that one, or else 0.
double points_for(const Points& points, std::span<const std::string> levels, const std::string& beaten);

}  // namespace seabattle::formats
