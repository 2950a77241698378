#include "arena/tools/play/sitting.hpp"

#include <fmt/format.h>

#include "arena/games/battleship/game.hpp"
#include "arena/intake/line_up.hpp"
#include "arena/matches/driver.hpp"
#include "arena/matches/seeds.hpp"
#include "arena/support/hash.hpp"
#include "arena/tools/play/console.hpp"
#include "arena/tools/play/person.hpp"
#include "arena/tools/play/saved_games.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {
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

void play_games(matches::Match& match, PersonPlayer& person, matches::Player& bot,
                const std::string& opponent, const std::function<void()>& after_game) {
    std::array<int, 2> wins{};
    for (int played = 1;; ++played) {
        print(fmt::format("\nGame {}: {} first.\n", played,
                          played % 2 == 1 ? "you fire" : opponent + " fires"));
        matches::play_game(match, {&person, &bot});
        after_game();
        // A bot hears of the end with its next request; a person must see it now.
        person.ask(match.seat(person_seat).outbox(), {});
        const games::Outcome& outcome = match.records().back().outcome;
        if (outcome.winner) {
            ++wins[*outcome.winner];
        }
        print(fmt::format("\n{}\n{} played: {:.0f}% won, {:.0f}% lost\n",
                          verdict_for_person(outcome, opponent), counted(played, "game"),
                          100.0 * wins[person_seat] / played, 100.0 * wins[bot_seat] / played));
        if (match.is_over() || !confirm("Another game?")) {
            return;
        }
    }
}

}  // namespace

void play_sitting(const intake::Context& context, const SittingRequest& request) {
    const games::Game& game = games::as_battleship(*request.game, "play");
    const host::Job job = context.job(request.settings);
    const model::Entrant entrant =
        intake::line_up(context, job, game, request.settings, {{request.opponent}}).bots.at(0);
    const std::string opponent = printable(entrant.name, 40);
    const std::string seed = request.seed.value_or(random_token());
    // The empty name sorts first, so the person fires first.
    const matches::MatchSeeds seeds(seed, {"", entrant.name}, 0);
    std::optional<SavedGames> saved;
    matches::BotHooks hooks;
    if (request.folder) {
        hooks = saved.emplace(context, request, entrant, seed, games_in_a_sitting).hooks();
    }
    hooks.ended = [&, log = hooks.ended](host::Process& process, const Foul* foul) {
        if (const std::string line = process.stderr_text().last_line(); foul != nullptr && !line.empty()) {
            note(fmt::format("{}'s stderr says: {}", opponent, printable(line)));
        }
        if (log) {
            log(process, foul);
        }
    };
    host::CoreLease core(job.host.cores());
    const matches::MatchTerms terms = matches::match_terms(game, request.settings, games_in_a_sitting);
    matches::SeatedBot bot(job, core, entrant.launch, terms, seeds.of_seat(bot_seat), hooks);
    matches::Seat seat({.hello_rules = terms.hello_rules}, seeds.of_seat(person_seat));
    PersonPlayer person({opponent, request.places_by_hand, request.halo});
    const auto referee_for = [&](int number) { return game.start(seeds.setup(number)); };
    matches::Match match({games_in_a_sitting, referee_for, false}, {&seat, &bot.seat});

    print(fmt::format("You against {}, {} rules:\n{}.\n", opponent, game.name(), game.summary()));
    try {
        play_games(match, person, bot.process, opponent, [&] {
            if (saved) {
                saved->save({0,
                             0,
                             {person_seat, bot_seat},
                             match.records(),
                             {seat.usage(), bot.usage()},
                             {seat.request_state(), bot.seat.request_state()}});
            }
        });
    } catch (const EndOfInput&) {
        print("End of input.\n");
    }
    bot.leave();
    if (saved) {
        saved->close();
    }
}

}  // namespace seabattle::tools
