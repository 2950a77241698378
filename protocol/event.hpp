// What a shot, a salvo or a mine makes known.
#pragma once

#include <optional>
#include <string_view>

#include "protocol/cell.hpp"

namespace seabattle {

enum class EventType { shot, damage, sacrifice };
enum class ShotResult { miss, hit, sunk, mine, unknown };

/// Something that both players are told. It holds only what the rules report.
struct Event {
    EventType type = EventType::shot;
    int by = 0;  ///< The seat that fired or gave up the ship. For a bot, 0 is itself and 1 its opponent.
    Cell cell;   ///< Of a shot.
    ShotResult result = ShotResult::miss;  ///< Of a shot or damage.
    int kind = -1;                         ///< Index in `Rules::fleet` where the ship is named.
    Cells cells;                           ///< The ship's cells where they are announced.

    /// The seat whose fleet the event tells about.
    int target() const { return type == EventType::sacrifice ? by : 1 - by; }

    friend bool operator==(const Event&, const Event&) = default;
};

std::string_view event_name(EventType type);
std::string_view result_name(ShotResult result);
std::optional<ShotResult> parse_result(std::string_view name);

}  // namespace seabattle
