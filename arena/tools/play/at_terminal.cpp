#include "arena/tools/play/at_terminal.hpp"

#include <fmt/format.h>

#include "arena/tools/play/console.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {
namespace {

std::string verdict_for_person(const games::Outcome& outcome, const std::string& opponent) {
    const Style style = stdout_style();
    std::string text;
    if (is_forfeit(outcome.reason)) {
        text = fmt::format("{} forfeits ({}): {}\n", opponent, reason_name(outcome.reason),
                           printable(outcome.detail));
    } else if (outcome.reason == Reason::resigned) {
        text = outcome.winner == person_seat ? opponent + " resigns.\n" : "You resign.\n";
    }
    if (!outcome.winner) {
        return text + style.paint(Tint::bold, "Draw");
    }
    return text + (outcome.winner == person_seat ? style.paint(Tint::green, "You win")
                                                 : style.paint(Tint::red, "You lose"));
}

void print_adaptation(const Sitting& sitting) {
    if (const std::string text = sitting.adaptation(); !text.empty()) {
        print(text + "\n");
    }
}

void play_games(Sitting& sitting, Preferences& preferences) {
    PersonPlayer person(preferences);
    for (int played = 1;; ++played) {
        const std::string& opponent = preferences.opponent = sitting.opponent();
        print(fmt::format("\nGame {}: {} first.\n", played,
                          played % 2 == 1 ? "you fire" : opponent + " fires"));
        std::string ending = sitting.play_game(person, [&](const Foul& foul) { person.dismiss(foul); });
        person.ask(ending, {});
        print(fmt::format("\n{}\n{} played: {:.0f}% won, {:.0f}% lost\n",
                          verdict_for_person(sitting.games().back().outcome, opponent),
                          counted(played, "game"), 100.0 * sitting.wins_of(person_seat) / played,
                          100.0 * sitting.wins_of(1 - person_seat) / played));
        print_adaptation(sitting);
        if (sitting.is_over() || !confirm("Another game?")) {
            return;
        }
    }
}

}  // namespace

void play_at_terminal(const intake::Context& context, const SittingRequest& request,
                      Preferences preferences) {
    Sitting sitting(context, request);
    print(fmt::format("You against {}, {} rules:\n{}.\n", sitting.opponent(), sitting.game().name(),
                      sitting.game().summary()));
    print_adaptation(sitting);
    try {
        play_games(sitting, preferences);
    } catch (const EndOfInput&) {
        print("End of input.\n");
    }
    sitting.close();
}

}  // namespace seabattle::tools
