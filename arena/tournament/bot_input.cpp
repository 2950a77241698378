#include "arena/tournament/bot_input.hpp"

#include "arena/model/asides.hpp"
#include "arena/tournament/lockstep.hpp"
#include "arena/tournament/seeds.hpp"
#include "protocol/json.hpp"

namespace seabattle::tournament {
namespace {

/// The stored game that both players act out.
struct Script {
    const games::GameRecord* record = nullptr;
    Json replies;
    std::size_t next = 0;
};

/// Answers and fails just as a seat once did, and keeps what it is sent.
class Actor final : public Player {
public:
    Actor(Script& script, const Seat& seat, int number) : script_(script), seat_(seat), number_(number) {}

    model::Answer ask(std::string& lines, std::chrono::nanoseconds /*limit*/) override {
        const games::Outcome& outcome = script_.record->outcome;
        const bool is_hello = !seat_.is_greeted();
        heard = (is_hello ? "" : std::move(heard)) + std::exchange(lines, "");
        const bool failed_hello = outcome.is_double_forfeit() || outcome.detail.starts_with(at_hello) ||
                                  outcome.detail.starts_with(declining);
        const bool is_spent = script_.next == script_.replies.size();
        if (outcome.is_forfeit_by(number_) && (is_hello ? failed_hello : is_spent)) {
            throw Foul(outcome.reason, "");
        }
        if (is_hello) {
            return {(asides ? asides->next() == 1 : is_level) ? R"({"board":false})" : "{}"};
        }
        line_ = is_spent ? R"({"resign":true})" : json_text(script_.replies[script_.next++]);
        return {line_, std::chrono::milliseconds(asides && has_game_clock ? asides->next() : 0)};
    }

    model::Traces dismiss(const Foul& /*foul*/) override { return {}; }

    std::optional<model::AsideReader> asides;
    bool has_game_clock = false;
    bool is_level = false;
    std::string heard;

private:
    Script& script_;
    const Seat& seat_;
    int number_;
    std::string line_;
};

}  // namespace

std::string bot_input(const model::Plan& plan, const games::Game& game, const model::MatchRecord& match,
                      std::size_t number, int seat) {
    const std::unique_ptr<pairing::Pairer> pairer = pairing::pairer_for(plan);
    if (match.id >= pairer->match_count()) {
        throw DamagedRecord("its match is not on the schedule");
    }
    const MatchSeeds seeds = match_seeds(plan, pairer->match(match.id));
    // A person's opponent was told of more games than were played.
    const int games = plan.has_person() ? plan.settings.match_length : static_cast<int>(match.games.size());
    const MatchTerms terms = match_terms(game, plan.settings, games);
    std::array<Seat, 2> seats{Seat(terms, seeds.of_seat(0)), Seat(terms, seeds.of_seat(1))};
    Script script;
    std::array<Actor, 2> actors{Actor(script, seats[0], 0), Actor(script, seats[1], 1)};
    Actor& bot = actors[seat];
    bot.has_game_clock = terms.game_ms.has_value();
    bot.is_level = plan.bots[match.bots[seat]].origin == model::Origin::level;
    if (!match.asides[seat].empty()) {
        bot.asides.emplace(match.asides[seat]);
    }
    Match again({games, [&](int next) { return game.start(seeds.setup(next)); }, false},
                {&seats.front(), &seats.back()});
    for (const games::GameRecord& record : std::span(match.games).first(number + 1)) {
        script = {&record, game.replies(record)};
        play_game(again, {&actors.front(), &actors.back()});
        const games::GameRecord& played = again.records().back();
        if (played.moves != record.moves || played.outcome.winner != record.outcome.winner) {
            throw DamagedRecord("its match does not play out as it is stored");
        }
    }
    return bot.heard + seats[seat].outbox();
}

}  // namespace seabattle::tournament
