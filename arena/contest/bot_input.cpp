#include "arena/contest/bot_input.hpp"

#include "arena/contest/format.hpp"
#include "arena/matches/driver.hpp"
#include "arena/matches/seeds.hpp"
#include "arena/model/request_state.hpp"
#include "protocol/json.hpp"

namespace seabattle::contest {
namespace {

/// The stored game that both players act out.
struct Script {
    const games::GameRecord* record = nullptr;
    Json replies;
    std::size_t next = 0;
};

/// Answers and fails just as a seat once did, and keeps what it is sent.
class Actor final : public matches::Player {
public:
    Actor(Script& script, const matches::Seat& seat, int number)
        : script_(script), seat_(seat), number_(number) {}

    model::Answer ask(std::string& lines, std::chrono::nanoseconds /*limit*/) override {
        const games::Outcome& outcome = script_.record->outcome;
        const bool is_hello = !seat_.is_greeted();
        heard = (is_hello ? "" : std::move(heard)) + std::exchange(lines, "");
        const bool failed_hello = outcome.is_double_forfeit() ||
                                  outcome.detail.starts_with(matches::at_hello) ||
                                  outcome.detail.starts_with(matches::declining);
        const bool is_spent = script_.next == script_.replies.size();
        if (outcome.is_forfeit_by(number_) && (is_hello ? failed_hello : is_spent)) {
            throw Foul(outcome.reason, "");
        }
        if (is_hello) {
            return {(request_state ? request_state->next() == 1 : is_level) ? R"({"board":false})" : "{}"};
        }
        line_ = is_spent ? R"({"resign":true})" : json_text(script_.replies[script_.next++]);
        return {line_,
                std::chrono::milliseconds(request_state && has_game_clock ? request_state->next() : 0)};
    }

    model::Traces dismiss(const Foul& /*foul*/) override { return {}; }

    std::optional<model::RequestStateReader> request_state;
    bool has_game_clock = false;
    bool is_level = false;
    std::string heard;

private:
    Script& script_;
    const matches::Seat& seat_;
    int number_;
    std::string line_;
};

}  // namespace

std::string bot_input(const model::Plan& plan, const games::Game& game, const model::MatchRecord& match,
                      std::size_t number, int seat) {
    const std::unique_ptr<matches::Schedule> schedule = format_named(plan.settings.format)->schedule(plan);
    if (match.id >= schedule->match_count()) {
        throw DamagedRecord("its match is not on the schedule");
    }
    // A person's opponent was told of more games than were played.
    const int games = plan.has_person() ? plan.settings.match_length : static_cast<int>(match.games.size());
    return bot_input({game, matches::match_terms(game, plan.settings, games),
                      matches::match_seeds(plan, schedule->match(match.id)),
                      plan.bots[match.bots[seat]].origin == model::Origin::level},
                     match, number, seat);
}

std::string bot_input(const MatchOrigin& origin, const model::MatchRecord& match, std::size_t number,
                      int seat) {
    const games::Game& game = origin.game;
    const matches::MatchTerms& terms = origin.terms;
    const matches::MatchSeeds& seeds = origin.seeds;
    std::array<matches::Seat, 2> seats{matches::Seat(terms, seeds.of_seat(0)),
                                       matches::Seat(terms, seeds.of_seat(1))};
    Script script;
    std::array<Actor, 2> actors{Actor(script, seats[0], 0), Actor(script, seats[1], 1)};
    Actor& bot = actors[seat];
    bot.has_game_clock = terms.game_ms.has_value();
    bot.is_level = origin.is_level;
    if (!match.request_state[seat].empty()) {
        bot.request_state.emplace(match.request_state[seat]);
    }
    matches::Match again({terms.games, [&](int next) { return game.start(seeds.setup(next)); }, false},
                         {&seats.front(), &seats.back()});
    for (const games::GameRecord& record : std::span(match.games).first(number + 1)) {
        script = {&record, game.replies(record)};
        matches::play_game(again, {&actors.front(), &actors.back()});
        const games::GameRecord& played = again.records().back();
        if (played.moves != record.moves || played.outcome.winner != record.outcome.winner) {
            throw DamagedRecord("its match does not play out as it is stored");
        }
    }
    return bot.heard + seats[seat].outbox();
}

}  // namespace seabattle::contest
