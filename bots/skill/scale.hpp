// The scale of skill, from 0 to 100, on which equal distances are equal steps in strength.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/rules.hpp"

namespace seabattle::bots {

inline constexpr int most_skill = 100;

/// As it was measured on one preset. scripts/skill-scale makes them.
struct Scale {
    std::string_view preset;
    double elo_per_point = 0;
    std::array<double, 5> places{};  ///< Of the named levels, in their order.
    std::array<double, 21> cares{};  ///< At every fifth point.

    double care_at(double skill) const;
};

/// Null unless the rules are those of a preset, whatever their name.
const Scale* measured_scale(const Rules& rules);

/// That, or else the one of the most similar preset.
const Scale& nearest_scale(const Rules& rules);

/// The number in a name such as `skill:40`.
std::optional<int> skill_named(std::string_view name);
std::string skill_name(int skill);

}  // namespace seabattle::bots
