#include "arena/matches/driver.hpp"

namespace seabattle::matches {
namespace {

MatchTerms with_startup(MatchTerms terms, int startup_ms) {
    terms.startup_ms = startup_ms;
    return terms;
}

}  // namespace

void put_request(Match& match, const Request& request, Player& player) {
    Seat& seat = match.seat(request.seat);
    try {
        match.deliver(player.ask(seat.outbox(), request.limit));
    } catch (const Foul& bare) {
        const Foul foul = seat.explain(bare);
        match.forfeit(foul, player.dismiss(foul));
    }
}

void play_game(Match& match, const std::array<Player*, 2>& players) {
    for (const std::size_t game = match.records().size(); match.records().size() == game;) {
        const Request request = match.request();
        put_request(match, request, *players[request.seat]);
    }
}

SeatedBot::SeatedBot(const host::Job& job, host::CoreLease& core, const model::Launch& launch,
                     MatchTerms terms, SeedSource seeds, BotHooks hooks)
    : seat(with_startup(std::move(terms), launch.startup_ms), std::move(seeds)),
      process(job, core, launch, std::move(hooks)) {}

std::optional<SeatedBot::Refusal> SeatedBot::greet() {
    const std::chrono::nanoseconds limit = seat.request_hello(0);
    try {
        seat.deliver_hello(process.ask(seat.outbox(), limit));
        return std::nullopt;
    } catch (const Foul& bare) {
        Refusal refusal{seat.explain(bare), dynamic_cast<const Declined*>(&bare) != nullptr};
        process.dismiss(refusal.foul);
        return refusal;
    }
}

void SeatedBot::leave() {
    process.hang_up(seat.outbox());
    process.await_exit();
}

model::Usage SeatedBot::usage() {
    model::Usage usage = seat.usage();
    usage.peak_kb = process.peak_kb();
    return usage;
}

std::vector<games::GameRecord> play_match(MatchSetup setup, const std::array<SeatedBot*, 2>& bots) {
    Match match(std::move(setup), {&bots[0]->seat, &bots[1]->seat});
    while (!match.is_over()) {
        play_game(match, {&bots[0]->process, &bots[1]->process});
    }
    // Both hear the end before either is awaited, so that they use the same second to exit.
    bots[0]->process.hang_up(bots[0]->seat.outbox());
    bots[1]->leave();
    bots[0]->leave();
    return std::move(match.records());
}

}  // namespace seabattle::matches
