#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/games/battleship/drawing.hpp"
#include "arena/games/battleship/game.hpp"
#include "arena/games/battleship/referee.hpp"

namespace seabattle::games {

std::vector<std::string> BattleshipGame::replay_frames(const GameRecord& record,
                                                       const std::array<std::string, 2>& names,
                                                       Style style) const {
    BattleshipReferee referee(sampler_, {.first = record.first});
    std::size_t shown = 0;
    const auto draw = [&](int move_number) {
        const auto fresh = std::span(referee.events()).subspan(std::exchange(shown, referee.events().size()));
        std::array<Cells, 2> latest;
        std::array<std::vector<std::string>, 2> told;
        for (const Event& event : fresh) {
            if (event.type == EventType::shot) {
                latest[event.target()].push_back(event.cell);
            }
            told[event.by].push_back(describe_event(rules(), event));
        }
        std::array<std::string, 2> boards;
        std::string caption;
        for (const int seat : {0, 1}) {
            const Waters& waters = referee.waters(seat);
            boards[seat] =
                fmt::format("{} ({})\n{}", style.paint(Tint::bold, names[seat]),
                            waters.fleet() ? fmt::format("{} afloat", waters.ships_afloat()) : "no fleet",
                            draw_board(rules(), revealed_marks(rules(), waters), style, latest[seat]));
            if (!told[seat].empty()) {
                caption +=
                    fmt::format("Move {}, {}: {}\n", move_number, names[seat], fmt::join(told[seat], ", "));
            }
        }
        return fmt::format("{}{}\n{}", side_by_side(boards[0], boards[1]),
                           style.paint(Tint::dim, marks_legend), caption);
    };
    std::vector<std::string> frames{draw(0)};
    referee.play_record(record.moves, [&](const BattleshipReferee::Move& move) {
        if (move.phase == BattleshipReferee::Phase::place) {
            frames.front() = draw(0);
        } else if (shown < referee.events().size()) {
            frames.push_back(draw(static_cast<int>(frames.size())));
        }
    });
    return frames;
}

}  // namespace seabattle::games
