#include "arena/service/verify.hpp"

#include <fmt/format.h>

#include "arena/cli/options.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

int verify_tournament(const Arguments& arguments) {
    Json disagreements = Json::array();
    const service::Verification found =
        service::verify_tournament(arguments.operands.front(), [&](std::int64_t id, const std::string& why) {
            disagreements.push_back({{"id", id}, {"detail", why}});
            if (!arguments.has("json")) {
                print(fmt::format("game {}: {}\n", id, printable(why)));
            }
        });
    const std::int64_t lost = found.lost_matches;
    if (arguments.has("json")) {
        print_json({{"ok", found.ok()},
                    {"games", found.games},
                    {"disagreements", disagreements},
                    {"lost_matches", lost}});
    } else {
        print(fmt::format(
            "Refereed {} again: {}{}.\n", counted(found.games, "game"),
            disagreements.empty() ? "all agree" : with_commas(std::ssize(disagreements)) + " not as stored",
            lost == 0 ? "" : fmt::format(", but the tournament lacks {}", counted(lost, "match"))));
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
