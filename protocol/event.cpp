#include "protocol/event.hpp"

#include <algorithm>

namespace seabattle {
namespace {

constexpr std::array<std::string_view, 3> event_names{"shot", "damage", "sacrifice"};
constexpr std::array<std::string_view, 5> result_names{"miss", "hit", "sunk", "mine", "unknown"};

}  // namespace

std::string_view event_name(EventType type) {
    return event_names[static_cast<int>(type)];
}

std::string_view result_name(ShotResult result) {
    return result_names[static_cast<int>(result)];
}

std::optional<ShotResult> parse_result(std::string_view name) {
    const auto index = std::ranges::find(result_names, name) - result_names.begin();
    return index == std::ssize(result_names) ? std::nullopt : std::optional(static_cast<ShotResult>(index));
}

}  // namespace seabattle
