#include "arena/service/find_game.hpp"

#include <fmt/format.h>

#include "arena/store/database.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::service {

StoredGame find_game(const fs::path& folder, const std::string& id) {
    const store::Database database = store::Database::open_to_read(folder);
    const std::optional<std::int64_t> number = parse_number<std::int64_t>(id);
    const std::optional<model::MatchRecord> match = number ? database.match_of_game(*number) : std::nullopt;
    if (!match) {
        throw InputError(fmt::format(
            "{} has no game \"{}\"; it holds {}, with ids from 0 that seabattle export lists",
            printable(folder.string()), printable(id, 30), counted(database.game_count(), "game")));
    }
    const games::GameRecord& record = match->games.at(*number - match->first_game);
    try {
        database.game()->replay_json(record);
    } catch (const std::runtime_error& error) {
        database.refuse_damaged(fmt::format("game {} cannot be read: {}", *number, error.what()));
    }
    const std::vector<model::Entrant>& bots = database.plan().bots;
    return {
        *number, match->id, {bots[match->bots[0]].name, bots[match->bots[1]].name}, database.game(), record};
}

}  // namespace seabattle::service
