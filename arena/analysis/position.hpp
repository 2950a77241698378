// Where a hidden fleet may lie, given what the shooter has been told, if every legal fleet is equally likely.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "protocol/event.hpp"
#include "protocol/rules.hpp"

namespace seabattle::analysis {

/// What the shooter has been told of the enemy's ships.
struct Losses {
    std::vector<std::string> sunk;    ///< In the order that they went down.
    std::vector<std::string> afloat;  ///< In the order of the rules.
    bool has_wounded = false;

    /// As Board::marks(), but with `#` for a hit that is surely on a sunk ship, whether or not the rules say
    /// so.
    std::string marks;
};

struct HeatMap {
    bool exact = true;
    double fleets = 0;  ///< That fit the position.
    int samples = 0;    ///< Fleets drawn. With none, an estimate has no `fleets`.
    double effective_samples = 0;
    std::vector<double> chances;  ///< By Rules::index.
    std::string marks;            ///< As Board::marks().
    std::optional<Cell> best;     ///< Nothing once every ship is sunk.
    Losses losses;
};

/// What seat 0 knows of seat 1's water. It follows a game move by move, and may be asked after any of them.
class Position {
public:
    explicit Position(const Rules& rules);
    ~Position();

    /// The events since the last call; a blind salvo comes whole. Those about seat 0's own water only
    /// separate the salvos.
    void hear(std::span<const Event> events);

    /// Throws an InputError that names the first event that no fleet fits.
    HeatMap heat_map() const;

    /// The same within about a tenth of the work, and so more often estimated; `fleets` then means nothing.
    /// Nothing if no fleet was found.
    std::optional<HeatMap> quick_heat_map() const;

    /// The same in a fraction of a millisecond, and so nearly always estimated. It may miss that no fleet
    /// fits.
    HeatMap estimated_heat_map() const;

    std::string marks() const;
    Losses losses() const;

    /// False if no ship has room on the cell, even by itself. An estimate alone could not show that.
    bool has_room_at(Cell cell) const;

    /// Back to the empty board, which is far quicker than making a new one.
    void clear();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace seabattle::analysis
