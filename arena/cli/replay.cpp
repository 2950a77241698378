#include <fmt/format.h>
#include <unistd.h>

#include <iostream>

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/contest/find_game.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

std::string ending_text(const games::GameRecord& game, const std::array<std::string, 2>& names,
                        std::int64_t id) {
    const games::Outcome& outcome = game.outcome;
    if (outcome.is_double_forfeit()) {
        return fmt::format("Both forfeit game {} ({}): {}\n{}", id, reason_name(outcome.reason),
                           printable(outcome.detail), quotation("Their stderr ends:", game.stderr_tail));
    }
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
    return text + quotation("Its stderr ends:", game.stderr_tail);
}

void print_input(const Arguments& arguments, const contest::StoredGame& stored) {
    if (arguments.has("step") || arguments.has("move")) {
        arguments.refuse("input", "prints the whole game, and does not go with --step or --move");
    }
    const contest::BotInput input =
        contest::input_of(stored, stored.seat_of(user_store(), "input", *arguments.text("input")));
    if (!input.is_exact) {
        note(
            "note: an earlier version played this game, and kept neither the bot's clock nor whether it "
            "declined "
            "the board. So \"time_left_ms\" and \"board\" may differ from what was sent");
    }
    print(input.lines);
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
    const contest::StoredGame stored = contest::find_game(arguments.operands[0], arguments.operands[1]);
    if (arguments.has("input")) {
        print_input(arguments, stored);
        return exit_done;
    }
    const games::GameRecord& game = stored.record();
    const std::array<std::string, 2> names{printable(stored.names()[0]), printable(stored.names()[1])};
    const std::vector<std::string> frames = stored.game->replay_frames(game, names, stdout_style());
    const std::int64_t shown =
        arguments.integer("move", 0, std::ssize(frames) - 1).value_or(std::ssize(frames) - 1);
    print(fmt::format("Game {} (match {}), {} rules: {} against {}; {} moves first\n", stored.id,
                      stored.match.id, stored.game->name(), names[0], names[1], names[game.first]));
    if (arguments.has("step")) {
        step_through(frames);
    } else {
        print("\n" + frames[shown]);
    }
    print("\n" + ending_text(game, names, stored.id));
    if (stored.plan.is_void(stored.match.bots)) {
        print("This game is void, and counts for nobody.\n");
    } else if (!stored.plan.counts(stored.match.id)) {
        print("This game was played before entry closed, and does not count.\n");
    }
    return exit_done;
}

}  // namespace

Command replay_command() {
    return {
        "replay",
        "Show one stored game",
        {"DIR ID", "A results folder, and a game's id", 2, 2},
        {{"step", "", "Show every move. On a terminal, press Enter for the next"},
         {"move", "N", "Show the game after this move, not at its end"},
         {"input", "BOT", "Print the lines that this bot was sent, from its hello to the end of the game"}},
        replay_game};
}

}  // namespace seabattle::cli
