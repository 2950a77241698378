#include "arena/contest/find_game.hpp"

#include <fmt/format.h>

#include "arena/contest/bot_input.hpp"
#include "arena/contest/format.hpp"
#include "arena/intake/line_up.hpp"
#include "arena/store/database.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::contest {

StoredGame find_game(const fs::path& folder, const std::string& id) {
    const store::Database database = store::Database::open_to_read(folder);
    format_of(database);  // Refuses one that is unknown.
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
    return {*number, database.plan(), database.game(), *match};
}

int StoredGame::seat_of(const store::Submissions& submissions, const std::string& field,
                        const std::string& given) const {
    const int bot = *intake::entrant_named(submissions, plan.bots, field, given);
    // A bare name means the latest version, unless another is the one in this game.
    for (const bool exactly : {true, false}) {
        for (const int seat : {0, 1}) {
            if (exactly ? match.bots[seat] == bot : plan.bots[match.bots[seat]].bare_name() == given) {
                return seat;
            }
        }
    }
    throw intake::BadField(
        field, fmt::format("names {}, but game {} is between {} and {}", printable(plan.bots[bot].name), id,
                           printable(names()[0]), printable(names()[1])));
}

BotInput input_of(const StoredGame& stored, int seat) {
    const model::Entrant& bot = stored.plan.bots[stored.match.bots[seat]];
    if (bot.origin == model::Origin::person) {
        throw intake::BadField("input", "names the person who played; name the bot");
    }
    if (stored.record().outcome.reason == Reason::abandoned) {
        throw InputError(
            fmt::format("game {} was abandoned after earlier forfeits, so nothing was sent; its match begins "
                        "with game {}",
                        stored.id, stored.match.first_game));
    }
    return {bot_input(stored.plan, *stored.game, stored.match, stored.number(), seat),
            !stored.match.request_state[seat].empty() ||
                (bot.origin == model::Origin::level && !stored.plan.settings.game_ms)};
}

}  // namespace seabattle::contest
