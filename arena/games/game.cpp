#include "arena/games/game.hpp"

#include "protocol/json.hpp"

namespace seabattle::games {

Json Game::replies(const GameRecord& record) const {
    return export_fields(record)["moves"];
}

}  // namespace seabattle::games
