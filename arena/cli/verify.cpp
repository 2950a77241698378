#include "arena/contest/verify.hpp"

#include <fmt/format.h>

#include "arena/cli/options.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

std::string losses_text(const contest::Verification& found) {
    if (found.lost_matches > 0) {
        return ", but the tournament lacks " + counted(found.lost_matches, "match");
    }
    if (found.lost_games > 0) {
        return fmt::format(", but the folder once held {} more", counted(found.lost_games, "game"));
    }
    return found.lost_log
               ? ", but its run was killed, and tournament.db-wal, which held its latest games, is missing"
               : "";
}

int verify_tournament(const Arguments& arguments) {
    Json disagreements = Json::array();
    const contest::Verification found =
        contest::verify_tournament(arguments.operands.front(), [&](std::int64_t id, const std::string& why) {
            disagreements.push_back({{"id", id}, {"detail", why}});
            if (!arguments.has("json")) {
                print(fmt::format("game {}: {}\n", id, printable(why)));
            }
        });

    if (arguments.has("json")) {
        print_json({{"ok", found.ok()},
                    {"games", found.games},
                    {"disagreements", disagreements},
                    {"lost_matches", found.lost_matches},
                    {"lost_games", found.lost_games},
                    {"lost_log", found.lost_log}});
    } else {
        print(fmt::format(
            "Refereed {} again: {}{}.\n", counted(found.games, "game"),
            disagreements.empty() ? "all agree" : with_commas(std::ssize(disagreements)) + " not as stored",
            losses_text(found)));
    }
    return found.ok() ? exit_done : exit_failed;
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
