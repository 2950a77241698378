#include <fmt/format.h>
#include <unistd.h>

#include <iostream>

#include "arena/cli/options.hpp"
#include "arena/store/database.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

std::string ending_text(const games::GameRecord& game, const std::array<std::string, 2>& names,
                        std::int64_t id) {
    const games::Outcome& outcome = game.outcome;
    if (!outcome.winner) {
        return fmt::format("Draw ({})\n", reason_name(outcome.reason));
    }
    std::string text = fmt::format("{} wins ({})\n", names[*outcome.winner], reason_name(outcome.reason));
    if (is_forfeit(outcome.reason)) {
        text += fmt::format("{} forfeits game {}: {}\n", names[1 - *outcome.winner], id,
                            printable(outcome.detail));
    }
    if (!game.offending_line.empty()) {
        text += fmt::format("The offending line: {}\n", printable(game.offending_line));
    }
    return text;
}

/// Waits for Enter between moves if a person is there to press it.
void step_through(const std::vector<std::string>& frames) {
    bool pausing = isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1;
    for (const std::string& frame : frames) {
        print("\n" + frame);
        if (pausing && &frame != &frames.back()) {
            print("Enter: next move, a: all the rest, q: quit ");
            std::string answer;
            if (!std::getline(std::cin, answer) || answer == "q") {
                return;
            }
            pausing = answer != "a";
        }
    }
}

int replay_game(const Arguments& arguments) {
    const store::Database database = store::Database::open_to_read(arguments.operands[0]);
    const std::optional<std::int64_t> id = parse_number<std::int64_t>(arguments.operands[1]);
    const std::optional<store::MatchRecord> match = id ? database.match_of_game(*id) : std::nullopt;
    if (!match) {
        throw InputError(
            fmt::format("{} has no game \"{}\"; it holds {}, with ids from 0 that seabattle export lists",
                        printable(arguments.operands[0]), printable(arguments.operands[1], 30),
                        counted(database.game_count(), "game")));
    }
    const games::GameRecord& game = match->games.at(*id - match->first_game);
    const std::array<std::string, 2> names{printable(database.plan().bots[match->bots[0]].name),
                                           printable(database.plan().bots[match->bots[1]].name)};
    const std::vector<std::string> frames = database.game().replay_frames(game, names, stdout_style());
    const std::int64_t shown =
        arguments.integer("move", 0, std::ssize(frames) - 1).value_or(std::ssize(frames) - 1);
    print(fmt::format("Game {} (match {}), {} rules: {} against {}; {} moves first\n", *id, match->id,
                      database.game().name(), names[0], names[1], names[game.first]));
    if (arguments.has("step")) {
        step_through(frames);
    } else {
        print("\n" + frames[shown]);
    }
    print("\n" + ending_text(game, names, *id));
    return exit_done;
}

}  // namespace

Command replay_command() {
    return {"replay",
            "Show one stored game",
            {"DIR ID", "A results folder, and a game's id", 2, 2},
            {{"step", "", "Show every move; on a terminal, Enter goes on"},
             {"move", "N", "Show the game after this move, not at its end"}},
            replay_game};
}

}  // namespace seabattle::cli
