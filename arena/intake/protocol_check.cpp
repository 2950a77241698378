#include "arena/intake/protocol_check.hpp"

#include <algorithm>

#include "arena/intake/candidate.hpp"
#include "arena/intake/diagnosis.hpp"
#include "arena/intake/lanes_check.hpp"
#include "arena/matches/driver.hpp"
#include "arena/matches/seeds.hpp"

namespace seabattle::intake {
namespace {

using matches::SeatedBot;

class Checker {
public:
    Checker(const host::Job& job, const games::Game& game, const model::Settings& settings,
            const model::Entrant& bot, matches::Logs* logs)
        : job_(job),
          game_(game),
          settings_(settings),
          bot_(bot),
          logs_(logs),
          terms_(matches::match_terms(game, settings, static_cast<int>(settings.games))) {}

    model::CheckResult run() {
        const std::vector<games::GameRecord> first = play("games", terms_.games, false);
        result_.games = static_cast<int>(first.size());
        const bool clean = diagnoser_.problems().empty();
        const int few = std::min(terms_.games, 2);
        const bool repeats_itself =
            clean && std::ranges::equal(play("same-seed", few, false), std::span(first).first(few));
        if (clean && !repeats_itself) {
            result_.warnings.emplace_back(
                "it played differently with the same seed; take all randomness from the seed in \"hello\", "
                "so that its games can be reproduced");
        }
        // One that fails every game anyway would only fail the same way again.
        if (std::ranges::any_of(
                first, [](const games::GameRecord& game) { return !is_forfeit(game.outcome.reason); })) {
            play("unknown-fields", few, true);
        }
        result_.problems = diagnoser_.problems();
        if (result_.problems.empty() && result_.lanes > 0 && settings_.lanes != 0) {
            check_lanes(repeats_itself);
        }
        return result_;
    }

private:
    void check_lanes(bool repeats_itself) {
        const std::optional<std::string> fault =
            fault_of_lanes(job_, game_, settings_, bot_, repeats_itself, logs_);
        if (fault && (settings_.lanes || !bot_.launch.confined)) {
            result_.problems.push_back({*fault});
        } else if (fault) {
            result_.warnings.push_back(*fault +
                                       ". That does no harm while it is confined, as it then gets no lanes");
        }
    }

    std::vector<games::GameRecord> play(const std::string& occasion, int games, bool add_unknown_fields) {
        host::CoreLease core(job_.host.cores());
        SeatedBot bot(
            job_, core, bot_.launch, terms_, seeds_.of_seat(0),
            diagnoser_.hooks(logs_ != nullptr ? logs_->hooks(bot_.name, occasion) : matches::BotHooks(),
                             add_unknown_fields));
        try {
            if (bot.greet()) {
                return {};
            }
        } catch (const host::CannotStart& error) {
            diagnoser_.note_unstartable(error);
            return {};
        }
        result_.lanes = bot.seat.lanes_offered();
        // The opponent gets all the time that it needs: the limits are the bot's.
        SeatedBot opponent(job_, core, {.command = {level_program(), "random"}, .folder = "/"},
                           {.hello_rules = terms_.hello_rules, .games = terms_.games, .move_ms = 60'000},
                           seeds_.of_seat(1));
        std::vector<games::GameRecord> records = matches::play_match(
            {games, [this](int game) { return game_.start(seeds_.setup(game)); }}, {&bot, &opponent});
        for (const games::GameRecord& record : records) {
            if (is_forfeit(record.outcome.reason) && record.outcome.winner == 0) {
                throw std::runtime_error("the built-in opponent failed: " + record.outcome.detail);
            }
        }
        result_.usage.add(bot.usage());
        return records;
    }

    const host::Job& job_;
    const games::Game& game_;
    const model::Settings& settings_;
    const model::Entrant& bot_;
    matches::Logs* logs_;
    matches::MatchTerms terms_;
    matches::MatchSeeds seeds_{"check", {"bot", "opponent"}, 0};
    Diagnoser diagnoser_{job_, bot_.launch};
    model::CheckResult result_;
};

}  // namespace

model::CheckResult check_bot(const host::Job& job, const games::Game& game, const model::Settings& settings,
                             const model::Entrant& bot, matches::Logs* logs) {
    return Checker(job, game, settings, bot, logs).run();
}

}  // namespace seabattle::intake
