#include "arena/matches/spot_checks.hpp"

#include <algorithm>

#include "arena/matches/driver.hpp"

namespace seabattle::matches {

namespace {

using namespace std::chrono_literals;

/// A bot plays this many times as long as it is checked.
constexpr int play_for_a_check = 6;

/// Answers as recorded. With a `bot`, the lines are the bot's and only the times are the recorded ones, so
/// that it is told of the same game clock.
class Repeater final : public Player {
public:
    Repeater(const Recording& recording, RunningBot* bot) : recording_(recording), bot_(bot) {}

    model::Answer ask(std::string& lines, std::chrono::nanoseconds limit) override {
        const model::Answer recorded = recording_.at(step_++);
        if (bot_ == nullptr) {
            lines.clear();
            return recorded;
        }
        return {bot_->ask(lines, limit).line, recorded.took};
    }

    model::Traces dismiss(const Foul& foul) override {
        return bot_ != nullptr && bot_->process() != nullptr ? bot_->dismiss(foul) : model::Traces();
    }

private:
    const Recording& recording_;
    RunningBot* bot_;
    std::size_t step_ = 0;
};

bool is_same_play(const games::GameRecord& one, const games::GameRecord& other) {
    return one.moves == other.moves && one.outcome.winner == other.outcome.winner &&
           one.outcome.reason == other.outcome.reason;
}

bool is_due(const LaneEvidence& evidence, host::Instant held_since, SpotChecks::Urgency urgency) {
    // Where the work may stop early, the first matches may be all that is needed.
    const int factor = urgency == SpotChecks::Urgency::may_stop_early
                           ? std::min(evidence.checks + 1, play_for_a_check)
                           : play_for_a_check;
    const std::chrono::nanoseconds interval = factor * evidence.check_time;
    return urgency == SpotChecks::Urgency::now || (evidence.matches > 1 && evidence.played >= interval) ||
           std::chrono::steady_clock::now() - held_since >= interval + 5s;
}

}  // namespace

void SpotChecks::hold(std::vector<model::MatchRecord> matches,
                      std::array<std::shared_ptr<LaneEvidence>, 2> awaited) {
    for (std::shared_ptr<LaneEvidence>& evidence : awaited) {
        // Nothing can leak in a process that has held one match.
        if (evidence && evidence->matches == 1 && conditions_.trust.has_passed_a_check(evidence->bot)) {
            evidence.reset();
        }
    }
    if (!matches.empty()) {
        batches_.push_back({std::move(matches), std::move(awaited), std::chrono::steady_clock::now()});
    }
}

void SpotChecks::settle(Urgency urgency, Settled& settled) {
    const auto is_declined = [&](const std::shared_ptr<LaneEvidence>& evidence) {
        return evidence && conditions_.trust.is_declined(evidence->bot);
    };
    for (const HeldBatch& batch : batches_) {
        for (const std::shared_ptr<LaneEvidence>& evidence : batch.awaited) {
            if (evidence && std::ranges::none_of(batch.awaited, is_declined) &&
                is_due(*evidence, batch.since, urgency)) {
                check(*std::shared_ptr(evidence));  // A copy, as a check that passes lets go of it.
            }
        }
    }
    batches_.remove_if([&](HeldBatch& batch) {
        if (std::ranges::any_of(batch.awaited, is_declined)) {
            for (const model::MatchRecord& match : batch.matches) {
                settled.rematches.push_back({match.id});
            }
        } else if (!batch.awaited[0] && !batch.awaited[1]) {
            std::ranges::move(batch.matches, std::back_inserter(settled.matches));
        } else {
            return false;
        }
        return true;
    });
}

void SpotChecks::check(LaneEvidence& evidence) {
    const host::Instant start = std::chrono::steady_clock::now();
    // The first checks are thorough if that is cheap.
    const std::chrono::nanoseconds budget =
        std::max<std::chrono::nanoseconds>(evidence.played / play_for_a_check, evidence.checks < 2 ? 1s : 0s);
    for (const SampleMatch& sample : std::exchange(evidence.samples, {})) {
        const host::Instant begun = std::chrono::steady_clock::now();
        if (!repeats(sample)) {
            conditions_.trust.decline(evidence.bot, evidence.name,
                                      "it played a match differently in a lane and alone. Either its lanes "
                                      "leak into each other, or its "
                                      "moves do not follow from the seed; `seabattle check` tells which");
            return;
        }
        evidence.check_time = std::chrono::steady_clock::now() - begun;
        if (begun - start + 2 * evidence.check_time > budget) {
            break;
        }
    }
    conditions_.trust.pass_check(evidence.bot);
    ++evidence.checks;
    evidence.played = {};
    for (HeldBatch& batch : batches_) {
        for (std::shared_ptr<LaneEvidence>& awaited : batch.awaited) {
            awaited = awaited.get() == &evidence ? nullptr : awaited;
        }
    }
}

bool SpotChecks::repeats(const SampleMatch& sample) {
    const PreparedMatch& prepared = sample.prepared;
    RunningBot bot(job_, core_, prepared.contenders[sample.seat].bot->launch, {});
    std::array<std::optional<Seat>, 2> seats;
    std::array<Seat*, 2> seated{};
    for (int seat = 0; seat < 2 && prepared.contenders[seat].bot != nullptr; ++seat) {
        seated[seat] = &seats[seat].emplace(prepared.terms_of(seat, conditions_.terms), prepared.seeds[seat]);
    }
    std::array players{Repeater(sample.answers[0], sample.seat == 0 ? &bot : nullptr),
                       Repeater(sample.answers[1], sample.seat == 1 ? &bot : nullptr)};
    Match match(prepared.setup, seated);
    for (std::size_t game = 0; game < sample.games.size(); ++game) {
        if (game == match.records().size()) {
            play_game(match, {&players.front(), &players.back()});
        }
        if (!is_same_play(match.records()[game], sample.games[game])) {
            // The signal that stops the arena may have reached the bot first.
            job_.stop.throw_if_stopped();
            return false;
        }
    }
    bot.hang_up(seats[sample.seat]->outbox());
    bot.await_exit();
    return true;
}

}  // namespace seabattle::matches
