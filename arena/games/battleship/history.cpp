#include "arena/games/battleship/history.hpp"

#include "arena/games/battleship/referee.hpp"

namespace seabattle::games {

History::History(const FleetSampler& sampler, const GameRecord& record, bool is_solo) {
    using Phase = BattleshipReferee::Phase;
    BattleshipReferee referee = is_solo ? BattleshipReferee(sampler, {}, std::nullopt)
                                        : BattleshipReferee(sampler, {.first = record.first});
    std::array<std::array<std::size_t, max_ships>, 2> hits{};
    const auto strike = [&](int target, Cell cell) {
        const Waters& waters = referee.waters(target);
        const int ship = waters.ship_at(cell);
        if (ship < 0) {
            return waters.has_mine(cell) ? ShotResult::mine : ShotResult::miss;
        }
        return ++hits[target][ship] == waters.fleet()->ships[ship].cells.size() ? ShotResult::sunk
                                                                                : ShotResult::hit;
    };
    std::size_t told = 0;
    referee.play_record(record.moves, [&](const BattleshipReferee::Move& made) {
        if (made.phase == Phase::place) {
            return;
        }
        PlayedMove& move = moves.emplace_back(PlayedMove{moves_landed + 1,
                                                         made.seat,
                                                         made.phase == Phase::sacrifice,
                                                         {made.cells.begin(), made.cells.end()},
                                                         {},
                                                         told});
        for (const Cell cell : move.cells) {
            move.results.push_back(move.is_sacrifice ? ShotResult::sunk : strike(1 - move.by, cell));
        }
        moves_landed += told < referee.events().size() ? 1 : 0;
        told = referee.events().size();
    });
    if (!moves.empty() && moves.back().number > moves_landed) {
        moves.back().results.assign(moves.back().cells.size(), ShotResult::unknown);
    }
    fleets = {referee.waters(0).fleet(), referee.waters(1).fleet()};
    events = referee.events();
}

std::vector<Event> History::heard_by(int seat, std::size_t count) const {
    std::vector<Event> heard(events.begin(), events.begin() + static_cast<std::ptrdiff_t>(count));
    for (Event& event : heard) {
        event.by = event.by == seat ? 0 : 1;
    }
    return heard;
}

}  // namespace seabattle::games
