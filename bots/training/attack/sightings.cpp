#include "bots/training/attack/sightings.hpp"

#include <istream>

#include "arena/games/battleship/waters.hpp"
#include "protocol/document.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::training {
namespace {

Fleet exported_fleet(const Rules& rules, const Json& fleet) {
    std::vector<Cells> ships;
    for (const Json& ship : fleet.at("ships")) {
        ships.push_back(ship.at("cells").get<Cells>());
    }
    return accept_fleet(rules, std::move(ships), fleet.value("mines", Cells()));
}

Sighting sighting_in(const Json& line, int seat, const bots::FleetTerms& terms, bots::SearchOrders& orders,
                     Random& random) {
    const Rules& rules = terms.rules();
    Sighting sighting{line.at("game"), terms.layout_of(exported_fleet(rules, line.at("fleets").at(seat)))};
    const Fleet searched = exported_fleet(rules, line.at("fleets").at(1 - seat));
    games::Waters waters(rules, 0);
    waters.place(searched);
    orders.start_game(searched);
    std::vector<Event> events;
    for (const Json& move : line.at("moves")) {
        const bool is_sacrifice = move.contains("sacrifice");
        const Cells cells =
            is_sacrifice ? Cells{move["sacrifice"].get<Cell>()} : move.at("shots").get<Cells>();
        const bool lands_on_target = (move.at("by") == seat) == is_sacrifice;
        for (const Cell cell : cells) {
            if (!rules.on_board(cell)) {
                throw InputError(off_board_text(rules, cell));
            }
            if (lands_on_target && !is_sacrifice) {
                sighting.shots_at_it.push_back(rules.index(cell));
            } else if (!lands_on_target && is_sacrifice && waters.ship_at(cell) < 0) {
                throw InputError("no ship to give up at " + cell_name(cell));
            }
        }
        if (!lands_on_target) {
            is_sacrifice ? waters.give_up(cells.front(), events) : waters.land(cells, events);
        }
    }
    orders.hear(events);
    if (const bots::SearchOrder* order = orders.end_game(random)) {
        sighting.order = *order;
    }
    return sighting;
}

}  // namespace

std::vector<Sighting> read_sightings(std::istream& lines, const bots::FleetTerms& terms,
                                     const std::string& target) {
    std::vector<Sighting> sightings;
    bots::SearchOrders orders(terms.rules());
    Random random(1);
    int number = 0;
    for (std::string text; std::getline(lines, text);) {
        const Json line = parse_json(text, "the games", ++number);
        try {
            const Json& fleets = line.at("fleets");
            for (const int seat : {0, 1}) {
                if (line.at("bots").at(seat) == target && !fleets.at(0).is_null() &&
                    !fleets.at(1).is_null()) {
                    sightings.push_back(sighting_in(line, seat, terms, orders, random));
                }
            }
        } catch (const std::exception& error) {
            throw InputError("line " + std::to_string(number) + " is not an exported game of " +
                             terms.rules().name + ": " + error.what());
        }
    }
    if (sightings.empty()) {
        throw InputError("no game has a bot named \"" + printable(target, 64) + '"');
    }
    return sightings;
}

}  // namespace seabattle::training
