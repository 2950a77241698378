#include "arena/entry/check.hpp"

#include <algorithm>

#include "arena/entry/candidate.hpp"
#include "arena/entry/examiner.hpp"
#include "arena/tournament/match.hpp"
#include "arena/tournament/seeds.hpp"

namespace seabattle::entry {
namespace {

using tournament::BotPlayer;

class Checker {
public:
    Checker(host::Host& host, const games::Game& game, const store::Settings& settings,
            const store::Entrant& bot, tournament::Logs* logs)
        : host_(host),
          game_(game),
          bot_(bot),
          logs_(logs),
          terms_(tournament::match_terms(game, settings, static_cast<int>(settings.games))) {}

    CheckResult run() {
        const std::vector<games::GameRecord> first = play("games", terms_.games, false);
        result_.games = static_cast<int>(first.size());
        const bool clean = examiner_.problems().empty();
        const int few = std::min(terms_.games, 2);
        if (clean && !std::ranges::equal(play("same-seed", few, false), std::span(first).first(few))) {
            result_.warnings.emplace_back(
                "it played differently with the same seed; take all randomness from the seed in \"hello\", "
                "so that its games can be reproduced");
        }
        // One that fails every game anyway would only fail the same way again.
        if (std::ranges::any_of(
                first, [](const games::GameRecord& game) { return !is_forfeit(game.outcome.reason); })) {
            play("unknown-fields", few, true);
        }
        result_.problems = examiner_.problems();
        return result_;
    }

private:
    std::vector<games::GameRecord> play(const std::string& occasion, int games, bool from_the_future) {
        host::CoreLease core(host_.cores(), host_.strict_cpu());
        const auto seeds_of = [this](int seat) {
            return [this, seat](int game) { return seeds_.bot_seed(seat, game); };
        };
        BotPlayer bot(
            host_, core, bot_.launch, terms_, seeds_of(0),
            examiner_.hooks(logs_ != nullptr ? logs_->hooks(bot_.name, occasion) : tournament::BotHooks(),
                            from_the_future));
        try {
            bot.greet(0);
        } catch (const host::CannotStart& error) {
            examiner_.note_unstartable(error);
            return {};
        } catch (const Foul& foul) {
            bot.dismiss(foul);
            return {};
        }
        // The opponent gets all the time that it needs: the limits are the bot's.
        BotPlayer opponent(host_, core, {.command = {level_program(), "random"}, .folder = "/"},
                           {.hello_rules = terms_.hello_rules, .games = terms_.games, .move_ms = 60'000},
                           seeds_of(1));
        std::vector<games::GameRecord> records = tournament::play_match(
            games, [this](int game) { return game_.start(seeds_.setup(game)); }, {&bot, &opponent});
        for (const games::GameRecord& record : records) {
            if (is_forfeit(record.outcome.reason) && record.outcome.winner == 0) {
                throw std::runtime_error("the built-in opponent failed: " + record.outcome.detail);
            }
        }
        result_.usage.add(bot.usage());
        return records;
    }

    host::Host& host_;
    const games::Game& game_;
    const store::Entrant& bot_;
    tournament::Logs* logs_;
    tournament::MatchTerms terms_;
    tournament::MatchSeeds seeds_{"check", {"bot", "opponent"}, 0};
    Examiner examiner_;
    CheckResult result_;
};

}  // namespace

CheckResult check_bot(host::Host& host, const games::Game& game, const store::Settings& settings,
                      const store::Entrant& bot, tournament::Logs* logs) {
    return Checker(host, game, settings, bot, logs).run();
}

}  // namespace seabattle::entry
