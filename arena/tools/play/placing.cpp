#include "arena/tools/play/placing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/games/battleship/drawing.hpp"
#include "arena/tools/play/console.hpp"
#include "protocol/fleet_sampler.hpp"
#include "protocol/shape.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {
namespace {

constexpr const char* placing_help =
    "Give a ship's two ends (a1 a4) or all of its cells, and a mine's cell.\n"
    "auto places the rest at random, undo takes back the last one, and quit resigns.";

Cells cells_between(Cell from, Cell to) {
    if (from.x != to.x && from.y != to.y) {
        throw Slip(fmt::format("{} and {} are not in one row or column", cell_name(from), cell_name(to)));
    }
    Cells cells;
    for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
        for (int x = std::min(from.x, to.x); x <= std::max(from.x, to.x); ++x) {
            cells.push_back({x, y});
        }
    }
    return cells;
}

std::string draw_shape(const Cells& shape) {
    std::vector<std::string> rows(shape.back().y + 1);
    for (const Cell cell : shape) {
        rows[cell.y].resize(2 * cell.x + 2, ' ');
        rows[cell.y] += games::intact_mark;
    }
    std::string text;
    for (const std::string& row : rows) {
        text += row + "\n";
    }
    return text;
}

class Shipyard {
public:
    Shipyard(const Rules& rules, Random& random) : rules_(rules), random_(random) {
        for (int kind = 0; kind < std::ssize(rules.fleet); ++kind) {
            kinds_.insert(kinds_.end(), rules.fleet[kind].count, kind);
        }
    }

    std::optional<Fleet> build() {
        print(fmt::format("Place your fleet.\n{}\n", placing_help));
        while (!left_to_referee_ && (needs_ship() || std::ssize(fleet_.mines) < rules_.mines)) {
            games::Waters waters(rules_, 0);
            waters.place(fleet_);
            print("\n" + games::draw_board(rules_, games::revealed_marks(rules_, waters), stdout_style()));
            ask(next_prompt(), placing_help, [&](const Words& words) { take(words); });
        }
        return left_to_referee_ ? std::nullopt : std::optional(fleet_);
    }

private:
    bool needs_ship() const { return fleet_.ships.size() < kinds_.size(); }

    std::string next_prompt() const {
        if (!needs_ship()) {
            return fmt::format("Mine {} of {}: ", fleet_.mines.size() + 1, rules_.mines);
        }
        const ShipKind& kind = rules_.fleet[kinds_[fleet_.ships.size()]];
        if (!is_straight(kind.shape)) {
            print(fmt::format("List every cell of this shape, turned or mirrored as you like:\n{}",
                              draw_shape(kind.shape)));
        }
        return fmt::format("Ship {} of {}, {} ({}): ", fleet_.ships.size() + 1, kinds_.size(), kind.name,
                           counted(kind.size(), "cell"));
    }

    static bool is_straight(const Cells& shape) {
        return std::ranges::count(orientations(shape), line_shape(static_cast<int>(shape.size()))) > 0;
    }

    void take(const Words& words) {
        if (words == Words{"auto"}) {
            place_the_rest();
        } else if (words == Words{"undo"}) {
            undo();
        } else if (needs_ship()) {
            add_ship(cells_of(rules_, words));
        } else {
            add_mines(cells_of(rules_, words));
        }
    }

    void undo() {
        if (!fleet_.mines.empty()) {
            fleet_.mines.pop_back();
        } else if (!fleet_.ships.empty()) {
            fleet_.ships.pop_back();
        } else {
            throw Slip("nothing is placed yet");
        }
    }

    void add_ship(const Cells& given) {
        Ship ship{kinds_[fleet_.ships.size()], given.size() == 2 ? cells_between(given[0], given[1]) : given};
        const ShipKind& kind = rules_.fleet[ship.kind];
        std::sort(ship.cells.begin(), ship.cells.end());
        if (std::ssize(ship.cells) != kind.size()) {
            throw Slip(fmt::format("{} is {}, but the {} has {}", cells_name(ship.cells),
                                   counted(std::ssize(ship.cells), "cell"), kind.name, kind.size()));
        }
        if (std::ranges::count(orientations(kind.shape), normalized(ship.cells)) == 0) {
            throw Slip(fmt::format("{} is not the shape of the {}", cells_name(ship.cells), kind.name));
        }
        check_room_for(rules_, ship, fleet_.ships);
        fleet_.ships.push_back(std::move(ship));
    }

    bool is_free(Cell cell, const Cells& mines) const {
        const auto covers = [&](const Ship& ship) { return std::ranges::count(ship.cells, cell) > 0; };
        return std::ranges::none_of(fleet_.ships, covers) && std::ranges::count(mines, cell) == 0;
    }

    void add_mines(const Cells& given) {
        Cells mines = fleet_.mines;
        for (const Cell cell : given) {
            if (!is_free(cell, mines)) {
                throw Slip(
                    fmt::format("{} holds a ship or a mine; a mine needs a free cell", cell_name(cell)));
            }
            mines.push_back(cell);
        }
        if (std::ssize(mines) > rules_.mines) {
            throw Slip(fmt::format("that would make {} mines, and you have {}", mines.size(), rules_.mines));
        }
        fleet_.mines = mines;
    }

    void place_the_rest() {
        left_to_referee_ = fleet_.ships.empty();
        if (left_to_referee_) {
            return;
        }
        const Berths berths(rules_);
        for (int tries = 0; !try_the_other_ships(berths); ++tries) {
            if (tries == 200) {
                throw Slip("found no room for the other ships; undo takes one back");
            }
        }
        while (std::ssize(fleet_.mines) < rules_.mines) {
            if (const Cell cell = rules_.cell(random_.below(rules_.cell_count()));
                is_free(cell, fleet_.mines)) {
                fleet_.mines.push_back(cell);
            }
        }
    }

    bool try_the_other_ships(const Berths& berths) {
        std::vector<Ship> ships = fleet_.ships;
        CellSet blocked;
        for (const Ship& ship : ships) {
            const std::span<const Berth> all = berths.of_kind(ship.kind);
            berths.block(
                *std::ranges::find(all, ship.cells, [&](Berth berth) { return berths.cells(berth); }),
                blocked);
        }
        while (ships.size() < kinds_.size()) {
            const std::optional<Berth> berth = free_berth(berths, kinds_[ships.size()], blocked, random_);
            if (!berth) {
                return false;
            }
            berths.block(*berth, blocked);
            ships.push_back({kinds_[ships.size()], berths.cells(*berth)});
        }
        fleet_.ships = std::move(ships);
        return true;
    }

    const Rules& rules_;
    Random& random_;
    std::vector<int> kinds_;  ///< Of each ship, in the order of asking.
    Fleet fleet_;
    bool left_to_referee_ = false;
};

}  // namespace

std::optional<Fleet> ask_for_fleet(const Rules& rules, Random& random) {
    return Shipyard(rules, random).build();
}

}  // namespace seabattle::tools
