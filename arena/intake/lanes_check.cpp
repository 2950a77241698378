#include "arena/intake/lanes_check.hpp"

#include <fmt/format.h>

#include "arena/intake/candidate.hpp"
#include "arena/matches/worker.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {
namespace {

constexpr int trial_matches = 3;
constexpr int most_trial_games = 3;

struct LanesTrial {
    std::vector<model::MatchRecord> matches;
    matches::LaneReport last_batch;
};

/// With lanes, the first matches are played side by side, and then the very first once more in the same
/// process.
LanesTrial play_trial(const host::Job& job, const games::Game& game, const model::Settings& settings,
                      const model::Entrant& bot, matches::Logs* logs) {
    const bool has_lanes = settings.lanes > 0;
    const model::Entrant opponent{.launch = {.command = {level_program(), "random"}, .folder = "/"}};
    const auto games = static_cast<int>(std::min<std::int64_t>(settings.games, most_trial_games));
    int next = 0;
    const auto next_match = [&] {
        const int id = next++;
        matches::PreparedMatch prepared{
            .id = id,
            .first_game = id * games,
            .contenders = {{{0, &bot, bot.name}, {1, &opponent, "", false}}},
            .occasion = fmt::format("{}-{}", has_lanes ? "lanes" : "no-lanes", id)};
        prepared.set_games(game, games, {"lanes", {"bot", "opponent"}, id % trial_matches * games});
        return prepared;
    };
    const auto more = [&](int most) {
        std::vector<matches::PreparedMatch> prepared_matches;
        while (std::ssize(prepared_matches) < std::min(most, *settings.lanes - 1) && next < trial_matches) {
            prepared_matches.push_back(next_match());
        }
        return prepared_matches;
    };
    matches::Conditions conditions(game, settings, 2, logs);
    matches::Worker worker(job, conditions);
    LanesTrial trial;
    for (bool failed = false; !failed && next < trial_matches + (has_lanes ? 1 : 0);) {
        matches::MatchBatch batch = worker.play(next_match(), more);
        trial.last_batch = batch.reports[0];
        failed = !batch.settled.rematches.empty() || !trial.last_batch.complaint.empty();
        std::ranges::move(batch.settled.matches, std::back_inserter(trial.matches));
    }
    worker.clear();
    return trial;
}

const games::GameRecord* first_forfeit(const LanesTrial& trial) {
    for (const model::MatchRecord& match : trial.matches) {
        for (const games::GameRecord& game : match.games) {
            if (game.outcome.is_forfeit_by(0)) {
                return &game;
            }
        }
    }
    return nullptr;
}

std::string forfeit_text(const games::GameRecord& game) {
    host::CapturedText said;
    said.append(game.stderr_tail);
    return fmt::format("{}: {}{}", reason_name(game.outcome.reason), printable(game.outcome.detail),
                       said.last_line().empty() ? "" : ". Its stderr says: " + said.last_line());
}

}  // namespace

std::optional<std::string> fault_of_lanes(const host::Job& job, const games::Game& game,
                                          model::Settings settings, const model::Entrant& bot,
                                          bool repeats_itself, matches::Logs* logs) {
    constexpr std::string_view cure =
        "Keep all that a match changes, its random generator too, in one object for each lane, made anew at "
        "each "
        "\"hello\"; or take \"lanes\" out of the reply to \"hello\"";
    settings.lanes = settings.lanes.value_or(trial_matches);
    LanesTrial together = play_trial(job, game, settings, bot, logs);
    if (together.last_batch.fault_reason == Reason::timeout) {
        // A slow bot may have time for only one request at once, which is no fault.
        settings.lanes = 1;
        together = play_trial(job, game, settings, bot, logs);
    }
    settings.lanes = 0;
    const LanesTrial apart = play_trial(job, game, settings, bot, logs);
    if (const games::GameRecord* forfeit = first_forfeit(apart)) {
        return "in one more match, without lanes, it forfeits by " + forfeit_text(*forfeit);
    }
    if (together.last_batch.fault_reason) {
        return fmt::format(
            "it forfeits only with lanes, so it misreads a batch or its lanes leak into each other: {}. {}",
            printable(together.last_batch.fault), cure);
    }
    if (!together.last_batch.complaint.empty()) {
        return "with lanes, it fails on a batch that holds no request, which needs {\"replies\": []}: " +
               printable(together.last_batch.complaint);
    }
    for (const model::MatchRecord& match : together.matches) {
        if (repeats_itself && match.games != apart.matches[match.id % trial_matches].games) {
            return fmt::format(
                "its lanes leak into each other: {}, it plays other games than in a process of its own. {}",
                match.id == trial_matches ? "in a lane that has held a match before"
                                          : "in a process with other matches",
                cure);
        }
    }
    return std::nullopt;
}

}  // namespace seabattle::intake
