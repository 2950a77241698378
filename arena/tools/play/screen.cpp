#include "arena/tools/play/screen.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/games/battleship/drawing.hpp"
#include "arena/tools/play/console.hpp"

namespace seabattle::tools {

Screen::Screen(const Rules& rules, std::string opponent, bool halo)
    : rules_(&rules), opponent_(std::move(opponent)), halo_(halo) {}

void Screen::tell(std::span<const Event> events) {
    latest_ = {};
    for (const Event& event : events) {
        if (event.type == EventType::shot) {
            latest_[event.target()].push_back(event.cell);
        }
        if (event.by == sdk::opponent && event.type != EventType::damage) {
            pause_briefly();
        }
        const bool harmless = event.result == ShotResult::miss || event.result == ShotResult::unknown;
        const int loser = event.result == ShotResult::mine ? event.by : event.target();
        const Tint tint = harmless ? Tint::plain : loser == sdk::you ? Tint::red : Tint::green;
        print(fmt::format("  {}: {}\n", event.by == sdk::you ? "You" : opponent_,
                          stdout_style().paint(tint, games::describe_event(*rules_, event))));
        events_.push_back(event);
    }
}

std::string Screen::true_marks(const Fleet& fleet, int seat) const {
    games::Waters waters(*rules_, seat);
    waters.place(fleet);
    std::vector<Event> unused;
    for (const Event& event : events_) {
        if (event.target() == seat && event.type == EventType::shot) {
            waters.land({&event.cell, 1}, unused);
        } else if (event.target() == seat && event.type == EventType::sacrifice) {
            waters.give_up(event.cells.front(), unused);
        }
    }
    return games::revealed_marks(*rules_, waters);
}

int Screen::ships_afloat(int seat) const {
    const auto lost = [&](const Event& event) {
        return event.target() == seat && event.result == ShotResult::sunk;
    };
    return rules_->ship_count() - static_cast<int>(std::ranges::count_if(events_, lost));
}

void Screen::draw(const sdk::GameView& game, const Fleet* revealed) const {
    const Style style = stdout_style();
    const auto board = [&](int seat, const std::string& title, const Fleet* fleet) {
        const std::string_view told = (seat == sdk::you ? game.own_water : game.enemy_water).marks();
        std::string marks = fleet == nullptr ? std::string(told) : true_marks(*fleet, seat);
        for (std::size_t i = 0; i < marks.size(); ++i) {
            if (told[i] == mark::too_close && (marks[i] == mark::open || marks[i] == mark::too_close)) {
                marks[i] = halo_ ? mark::too_close : mark::open;
            }
        }
        return fmt::format("{} ({} afloat)\n{}", style.paint(Tint::bold, title), ships_afloat(seat),
                           games::draw_board(*rules_, marks, style, latest_[seat]));
    };
    const std::string legend =
        fmt::format("S ship  o miss  x hit  # sunk{}{}{}",
                    halo_ && rules_->touching != Touching::any ? "  - no ship fits" : "",
                    rules_->blind() ? "  ? fired at" : "", rules_->mines > 0 ? "  M mine  * set off" : "");
    print(fmt::format(
        "\n{}{}\n",
        side_by_side(board(sdk::you, "You", &game.own_fleet), board(sdk::opponent, opponent_, revealed)),
        style.paint(Tint::dim, legend)));
}

}  // namespace seabattle::tools
