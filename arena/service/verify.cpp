#include "arena/service/verify.hpp"

#include "arena/tournament/verify.hpp"

namespace seabattle::service {

Verification verify_tournament(const fs::path& folder,
                               const std::function<void(std::int64_t, const std::string&)>& disagree) {
    const store::Database database = store::Database::open_to_read(folder);
    Verification found;
    found.games = tournament::verify_games(database, [&](std::int64_t id, const std::string& why) {
        ++found.disagreements;
        disagree(id, why);
    });
    found.lost_matches = tournament::count_lost_matches(database);
    return found;
}

}  // namespace seabattle::service
