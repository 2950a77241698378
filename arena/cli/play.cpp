#include <fmt/format.h>

#include "arena/cli/heat_map.hpp"
#include "arena/cli/line_up.hpp"
#include "arena/cli/options.hpp"
#include "arena/games/battleship/game.hpp"
#include "arena/play/console.hpp"
#include "arena/play/person.hpp"
#include "arena/tournament/bot_player.hpp"
#include "arena/tournament/seeds.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

constexpr int person_seat = 0;
constexpr int bot_seat = 1;

/// The length of the match, as the bot is told it.
constexpr int games_in_a_sitting = 1'000;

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

void play_sitting(const games::Game& game, const tournament::MatchSeeds& seeds,
                  const std::array<tournament::Player*, 2>& players, const std::string& opponent) {
    std::array<int, 2> wins{};
    for (int played = 1; played <= games_in_a_sitting; ++played) {
        games::GameSetup setup = seeds.setup(played - 1);
        setup.first = played % 2 == 1 ? person_seat : bot_seat;
        print(fmt::format("\nGame {}: {} first.\n", played,
                          setup.first == person_seat ? "you fire" : opponent + " fires"));
        const games::Outcome outcome = tournament::play_game(*game.start(setup), players).outcome;
        if (outcome.winner) {
            ++wins[*outcome.winner];
        }
        print(fmt::format("\n{}\n{} played: {:.0f}% won, {:.0f}% lost\n",
                          verdict_for_person(outcome, opponent), counted(played, "game"),
                          100.0 * wins[person_seat] / played, 100.0 * wins[bot_seat] / played));
        if (played == games_in_a_sitting || !play::confirm("Another game?")) {
            return;
        }
    }
}

int play_a_bot(const Arguments& arguments) {
    const games::GamePointer rules = read_rules(arguments);
    const games::Game& game = games::as_battleship(*rules, "play");
    const store::Settings settings = read_settings(arguments, game, games_in_a_sitting);
    const bool places_by_hand = arguments.choice("place", {"hand", "auto"}) != "auto";
    const std::string seed = read_seed(arguments);
    const Invitation invitation{
        find_bots({arguments.operands.empty() ? "hard" : arguments.operands.front()})};

    host::Host host(settings.strict_cpu);
    const store::Entrant entrant =
        line_up(host, arguments, game, read_terms(arguments, settings), invitation).bots.at(0);
    const std::string opponent = printable(entrant.name, 40);
    const tournament::MatchSeeds seeds(seed, {"", entrant.name}, 0);
    const auto show_last_words = [&](const host::Process& process, const Foul* foul) {
        if (const std::string line = process.stderr_text().last_line(); foul != nullptr && !line.empty()) {
            note(fmt::format("{}'s stderr says: {}", opponent, printable(line)));
        }
    };
    host::CoreLease core(host.cores(), settings.strict_cpu);
    tournament::BotPlayer bot(
        host, core, entrant.launch, tournament::match_terms(game, settings, games_in_a_sitting),
        [&](int number) { return seeds.bot_seed(bot_seat, number); }, {.ended = show_last_words});
    const auto hint = [](const Rules& played, std::span<const Event> events) {
        return heat_map(played, events, stdout_style());
    };
    const auto person = play::seat_person(game, seeds.bot_seed(person_seat, 0),
                                          {opponent, places_by_hand, !arguments.has("no-halo"), hint});

    print(fmt::format("You against {}, {} rules:\n{}.\n", opponent, game.name(), game.summary()));
    try {
        play_sitting(game, seeds, {person.get(), &bot}, opponent);
    } catch (const play::EndOfInput&) {
        print("End of input.\n");
    }
    bot.close();
    return exit_done;
}

}  // namespace

Command play_command() {
    return {"play",
            "Play against a bot yourself",
            {"[BOT]", "Your opponent (default hard)", 0, 1},
            options({{"place", "hand|auto", "How your fleet is placed (default hand)"},
                     {"no-halo", "", "Do not mark the cells around a sunk ship"},
                     {"seed", "TEXT", "Fixes automatic fleets and the bot's chance (default: random)"}},
                    {"rules", "limits"}),
            play_a_bot};
}

}  // namespace seabattle::cli
