#include "arena/contest/verify.hpp"

#include "arena/contest/verify_games.hpp"
#include "protocol/document.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"

namespace seabattle::contest {
namespace {

/// The leaderboard has the game count too, which reveals a database that an older copy has replaced. 0 if it
/// cannot be read.
std::int64_t games_in_leaderboard(const fs::path& folder) {
    try {
        const Json leaderboard = parse_stored_json(read_file(folder / "leaderboard.json"), "");
        return Fields(leaderboard, "").integer("games", 0, INT64_MAX / 2).value_or(0);
    } catch (const InputError&) {
        return 0;
    }
}

}  // namespace

Verification verify_tournament(const fs::path& folder,
                               const std::function<void(std::int64_t, const std::string&)>& disagree) {
    // First, so that a tournament in play cannot have a newer leaderboard than the games that are counted.
    const std::int64_t published = games_in_leaderboard(folder);
    const store::Database database = store::Database::open_to_read(folder);
    Verification found;
    found.games = verify_games(database, [&](std::int64_t id, const std::string& why) {
        ++found.disagreements;
        disagree(id, why);
    });
    found.lost_matches = count_lost_matches(database);
    found.lost_games =
        std::max<std::int64_t>(std::max(published, database.games_committed()) - found.games, 0);
    found.lost_log = database.has_lost_its_log();
    return found;
}

}  // namespace seabattle::contest
