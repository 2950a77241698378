#include "arena/contest/verify_games.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/contest/format.hpp"
#include "arena/matches/match.hpp"
#include "arena/matches/seeds.hpp"

namespace seabattle::contest {
namespace {

std::string outcome_text(const games::Outcome& outcome) {
    return fmt::format("{} ({})",
                       outcome.winner                ? fmt::format("a win for bots[{}]", *outcome.winner)
                       : outcome.is_double_forfeit() ? "a loss for both"
                                                     : "a draw",
                       reason_name(outcome.reason));
}

/// Whether the reply that was kept commits the same offence again. Time and crashes cannot be replayed.
bool offence_repeats(games::Referee& referee, const games::GameRecord& record) {
    const Reason reason = record.outcome.reason;
    const bool is_illegal_move = reason == Reason::bad_fleet || reason == Reason::bad_shot ||
                                 reason == Reason::bad_sacrifice || reason == Reason::bad_move;
    if (!is_illegal_move || record.offending_line.size() >= matches::max_offending_bytes) {
        return true;
    }
    try {
        Reply reply;
        reply.parse(record.offending_line);
        referee.take_reply(reply);
    } catch (const Foul& foul) {
        return foul.reason() == reason;
    }
    return false;
}

std::string disagreement(const games::Game& game, const games::GameSetup& setup,
                         const games::GameRecord& record, std::span<const games::GameRecord> earlier) {
    const games::Outcome& stored = record.outcome;
    if (record.first != setup.first) {
        return "the wrong bot moved first";
    }
    std::unique_ptr<games::Referee> referee;
    try {
        referee = game.referee_again(setup, record.moves);
    } catch (const std::runtime_error& error) {
        return fmt::format("its moves are not legal: {}", error.what());
    }
    if (referee->record() != record.moves) {
        return "its chance does not come from the tournament's seed";
    }
    if (const std::optional<games::Outcome>& found = referee->outcome()) {
        return *found == stored ? ""
                                : fmt::format("it is stored as {}, but its moves give {}",
                                              outcome_text(stored), outcome_text(*found));
    }
    if (!is_forfeit(stored.reason) && (!stored.winner || stored.reason != Reason::resigned)) {
        return fmt::format("it is stored as {}, but its moves do not end it", outcome_text(stored));
    }
    if (stored.reason == Reason::abandoned) {
        return matches::allows_abandonment(earlier, stored.winner)
                   ? ""
                   : "it is stored as abandoned, but does not follow three forfeits";
    }
    // Before the first move, either bot may have failed its hello, or both.
    const bool unbegun = record.moves == game.start(setup)->record();
    if (stored.is_double_forfeit() || stored.reason == Reason::no_show) {
        return unbegun && !stored.winner && stored.reason == Reason::no_show
                   ? ""
                   : fmt::format("it is stored as {}, but both forfeit only a game that never began",
                                 outcome_text(stored));
    }
    const bool could_be_hello =
        unbegun && stored.reason >= Reason::timeout && stored.reason <= Reason::bad_reply;
    if (referee->turn().seat == *stored.winner && !could_be_hello) {
        return fmt::format("it is stored as {}, but the loser was not the one to move", outcome_text(stored));
    }
    return offence_repeats(*referee, record)
               ? ""
               : fmt::format("the offending line is no {}", reason_name(stored.reason));
}

}  // namespace

std::int64_t verify_games(const store::Database& database,
                          const std::function<void(std::int64_t, const std::string&)>& disagree) {
    const std::unique_ptr<matches::Schedule> schedule = schedule_of(database);
    std::int64_t count = 0;
    database.for_each_match([&](const model::MatchRecord& match) {
        count += std::ssize(match.games);
        const matches::ScheduledMatch due = match.id >= 0 && match.id < schedule->match_count()
                                                ? schedule->match(match.id)
                                                : matches::ScheduledMatch();
        if (due.bots != match.bots || due.first_game != match.first_game ||
            due.games != std::ssize(match.games)) {
            disagree(match.first_game,
                     fmt::format("its match, {}, is not the one on the schedule", match.id));
            return;
        }
        const matches::MatchSeeds seeds = matches::match_seeds(database.plan(), due);
        for (int game = 0; game < due.games; ++game) {
            const std::string why = disagreement(*database.game(), seeds.setup(game), match.games[game],
                                                 std::span(match.games).first(game));
            if (!why.empty()) {
                disagree(match.first_game + game, why);
            }
        }
    });
    return count;
}

std::int64_t count_lost_matches(const store::Database& database) {
    const model::Settings& settings = database.plan().settings;
    const std::vector<std::int64_t> stored = database.match_ids();
    const std::unique_ptr<matches::Schedule> schedule = schedule_of(database);
    matches::Share due = schedule->share(settings.shard);
    // One that stops early has no known end, but has no gaps either.
    if (format_of(database).stops_early(database.plan())) {
        due.to = stored.empty() ? 1 : std::clamp<std::int64_t>(stored.back(), 0, due.to - 1) + 1;
    }
    return database.plan().complete ? schedule->remainder(database.plan(), due, stored).matches : 0;
}

void require_on_schedule(const store::Database& database) {
    const std::vector<std::int64_t> stored = database.match_ids();
    if (!stored.empty() && (stored.front() < 0 || stored.back() >= schedule_of(database)->match_count())) {
        database.refuse_damaged(fmt::format("match {} is not on its schedule",
                                            stored.front() < 0 ? stored.front() : stored.back()));
    }
}

}  // namespace seabattle::contest
