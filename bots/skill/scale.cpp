#include "bots/skill/scale.hpp"

#include <algorithm>
#include <cmath>

#include "protocol/text.hpp"

namespace seabattle::bots {
namespace {

constexpr Scale scales[] = {
#include "bots/skill/scales.inc"
};

constexpr std::string_view skill_prefix = "skill:";

}  // namespace

double Scale::care_at(double skill) const {
    const double place = skill * static_cast<double>(cares.size() - 1) / most_skill;
    const std::size_t below = std::min(static_cast<std::size_t>(place), cares.size() - 2);
    return std::lerp(cares[below], cares[below + 1], place - static_cast<double>(below));
}

const Scale* measured_scale(const Rules& rules) {
    Rules renamed = rules;
    for (const Scale& scale : scales) {
        renamed.name = scale.preset;
        if (renamed == *find_preset(scale.preset)) {
            return &scale;
        }
    }
    return nullptr;
}

const Scale& nearest_scale(const Rules& rules) {
    const auto likeness = [&](const Scale& scale) {
        const Rules& preset = *find_preset(scale.preset);
        return std::array{rules.blind() == preset.blind(), (rules.shots == 1) == (preset.shots == 1),
                          rules.touching == preset.touching, rules.fleet == preset.fleet,
                          (rules.mines > 0) == (preset.mines > 0)};
    };
    return *std::ranges::max_element(scales, {}, likeness);
}

std::optional<int> skill_named(std::string_view name) {
    const std::optional<int> skill = lower_case(name).starts_with(skill_prefix)
                                         ? parse_number<int>(name.substr(skill_prefix.size()))
                                         : std::nullopt;
    return skill >= 0 && skill <= most_skill ? skill : std::nullopt;
}

std::string skill_name(int skill) {
    return std::string(skill_prefix) + std::to_string(skill);
}

}  // namespace seabattle::bots
