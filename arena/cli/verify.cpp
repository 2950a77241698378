#include "arena/tournament/verify.hpp"

#include <fmt/format.h>

#include "arena/cli/options.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

int verify_tournament(const Arguments& arguments) {
    const store::Database database = store::Database::open_to_read(arguments.operands.front());
    Json disagreements = Json::array();
    const std::int64_t games =
        tournament::verify_games(database, [&](std::int64_t id, const std::string& why) {
            disagreements.push_back({{"id", id}, {"detail", why}});
            if (!arguments.has("json")) {
                print(fmt::format("game {}: {}\n", id, printable(why)));
            }
        });
    const std::int64_t lost = tournament::count_lost_matches(database);
    const bool ok = disagreements.empty() && lost == 0;
    if (arguments.has("json")) {
        print_json({{"ok", ok}, {"games", games}, {"disagreements", disagreements}, {"lost_matches", lost}});
    } else {
        print(fmt::format(
            "Refereed {} again: {}{}.\n", counted(games, "game"),
            disagreements.empty() ? "all agree" : with_commas(std::ssize(disagreements)) + " not as stored",
            lost == 0 ? "" : fmt::format(", but the tournament lacks {}", counted(lost, "match"))));
    }
    return ok ? exit_done : exit_failed;
}

}  // namespace

Command verify_command() {
    return {"verify",
            "Referee every stored game again",
            {"DIR", "A results folder", 1, 1},
            options({}, {"json"}),
            verify_tournament};
}

}  // namespace seabattle::cli
