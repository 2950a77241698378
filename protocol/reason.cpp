#include "protocol/reason.hpp"

#include <algorithm>
#include <array>

namespace seabattle {
namespace {

constexpr std::array<std::string_view, 13> reason_names{
    "fleet-sunk", "finished", "resigned",      "timeout",  "crash",     "memory", "bad-reply",
    "bad-fleet",  "bad-shot", "bad-sacrifice", "bad-move", "abandoned", "no-show"};

}  // namespace

std::string_view reason_name(Reason reason) {
    return reason_names[static_cast<int>(reason)];
}

std::optional<Reason> parse_reason(std::string_view name) {
    const auto index = std::ranges::find(reason_names, name) - reason_names.begin();
    return index == std::ssize(reason_names) ? std::nullopt : std::optional(static_cast<Reason>(index));
}

}  // namespace seabattle
