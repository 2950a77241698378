#include "arena/tools/review/review.hpp"

#include <fmt/format.h>

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/tools/bench/kept_games.hpp"
#include "protocol/json.hpp"

namespace seabattle::cli {
namespace {

constexpr int usual_worst_shots = 3;

int review_games(const Arguments& arguments) {
    const tools::ReviewEffort effort{arguments.has("exact"), read_jobs(arguments)};
    const std::size_t worst =
        arguments.integer("worst", 0, tools::most_worst_shots).value_or(usual_worst_shots);
    const auto show = [&](const auto& review) {
        if (arguments.has("json")) {
            print_json(tools::review_json(review, worst));
        } else {
            print(tools::review_text(review, worst, stdout_style()));
        }
        return exit_done;
    };
    const std::optional<std::string> bot = arguments.text("bot");
    if (arguments.operands.size() == 2) {
        for (const char* option : {"games", "opponent", "result"}) {
            if (arguments.has(option)) {
                arguments.refuse(option, "chooses among games, and does not go with a game's id");
            }
        }
        if (tools::KeptGames::are_in(arguments.operands[0])) {
            return show(tools::review_kept_game(arguments.operands[0], arguments.operands[1], effort));
        }
        const contest::StoredGame stored = contest::find_game(arguments.operands[0], arguments.operands[1]);
        return show(tools::review_game(
            stored, bot ? std::optional(stored.seat_of(user_store(), "bot", *bot)) : std::nullopt, effort));
    }
    if (!bot) {
        throw InputError(
            "review needs a game or a bot: seabattle review DIR ID, or seabattle review DIR --bot NAME");
    }
    const std::size_t games = arguments.integer("games", 1, 10'000).value_or(tools::usual_review_games);
    ProgressBar bar;
    const tools::BotReview review =
        tools::review_bot(user_store(), {arguments.operands[0], read_game_choice(arguments), games, effort},
                          [&](std::int64_t done, std::int64_t all) {
                              bar.show({done, all});
                          });
    bar.wipe();
    return show(review);
}

}  // namespace

Command review_command() {
    return {
        "review",
        "Go through a game shot by shot, or find what a bot should mend first",
        {"DIR [ID]", "A results folder, and a game's id; without one, give --bot", 1, 2},
        options(
            {{"bot", "NAME", "Sum up a sample of this bot's games; with an id, show only its shots"},
             {"games", "N", fmt::format("The size of that sample (default {})", tools::usual_review_games)},
             {"worst", "N", fmt::format("How many shots get their heat map (default {})", usual_worst_shots)},
             {"exact", "",
              "Count the fleets exactly in the opening too, as analyze does. This is slower than the usual "
              "estimate"},
             {"jobs", "N", "How many positions are worked on at once (default: one for each core)"}},
            {"opponent", "result", "json"}),
        review_games};
}

}  // namespace seabattle::cli
