#include "arena/matches/bot_channel.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/matches/batch_writer.hpp"
#include "arena/matches/driver.hpp"

namespace seabattle::matches {
namespace {

/// A process that has one match to itself, with the transcript, the recording and the log that a tournament
/// keeps.
class LoggedPlayer final : public Player {
public:
    LoggedPlayer(WorkerBot& bot, Lane& lane) : bot_(bot), lane_(lane) {}

    model::Answer ask(std::string& lines, std::chrono::nanoseconds limit) override {
        if (lane_.transcript) {
            lane_.transcript->sent(lines);
        }
        try {
            const model::Answer answer = bot_.running.ask(lines, limit);
            if (lane_.transcript) {
                lane_.transcript->received(answer.line);
            }
            lane_.record(answer);
            took = answer.took;
            return answer;
        } catch (const Foul& foul) {
            lane_.record(foul);
            throw;
        }
    }

    model::Traces dismiss(const Foul& foul) override {
        model::Traces traces = bot_.running.dismiss(foul);
        const std::size_t said_in_game = bot_.running.bytes_said() - lane_.said_before;
        traces.stderr_tail.erase(
            0, traces.stderr_tail.size() - std::min(traces.stderr_tail.size(), said_in_game));
        if (lane_.transcript) {
            lane_.transcript->forfeited(foul);
        }
        if (bot_.log) {
            bot_.log->forfeit(lane_.prepared.occasion, lane_.game, foul, traces.stderr_tail);
        }
        return traces;
    }

    std::chrono::nanoseconds took{};  ///< Of its answer.

private:
    WorkerBot& bot_;
    Lane& lane_;
};

}  // namespace
WorkerBot::WorkerBot(const host::Job& job, host::CoreLease& core, const Contender& contender, Logs* logs)
    : number(contender.number), running(job, core, contender.bot->launch, {}) {
    if (logs != nullptr && !contender.log_name.empty()) {
        log.emplace(*logs, contender.log_name);
    }
}

void WorkerBot::hang_up(std::string lines) {
    running.hang_up(lines);
}

void WorkerBot::await_exit() {
    running.await_exit();
    lanes = 0;
    if (log) {
        log->flush();
    }
}

Lane::Lane(const PreparedMatch& played, int seat_number, const Conditions& conditions)
    : prepared(played), seat(played.terms_of(seat_number, conditions.terms), played.seeds[seat_number]) {
    if (const std::string& name = played.contenders[seat_number].log_name;
        conditions.logs != nullptr && !name.empty()) {
        transcript = conditions.logs->transcript(name, played.occasion);
    }
    if (conditions.checks_lanes_of(played.contenders[0]) ||
        conditions.checks_lanes_of(played.contenders[1])) {
        recording.emplace();
    }
}

BotChannel::BotChannel(WorkerBot& bot, const PreparedMatch& first, int seat, Conditions& conditions)
    : bot_(bot),
      conditions_(conditions),
      contender_(first.contenders[seat]),
      seat_(seat),
      batches_name_("batches/" + first.occasion),
      report_{.had_lanes = bot.lanes > 0} {
    BotHooks hooks;
    conditions.slow_bots.follow(bot.number, hooks);
    if (bot.log) {
        bot.log->set_occasion(first.occasion);
        hooks.said = [this](std::string_view text) {
            std::vector<std::int64_t> games;
            std::ranges::transform(served_, std::back_inserter(games), &Lane::game);
            std::ranges::sort(games);
            bot_.log->add(text, games);
        };
    }
    bot.running.set_hooks(std::move(hooks));
}

BotChannel::~BotChannel() {
    BotHooks between_matches;
    if (bot_.log) {
        between_matches.said = [&log = *bot_.log](std::string_view text) { log.add(text, {}); };
    }
    bot_.running.set_hooks(std::move(between_matches));
}

void BotChannel::queue(Lane& lane, std::chrono::nanoseconds limit) {
    const std::int64_t game = lane.prepared.first_game + std::ssize(lane.match->records());
    if (std::exchange(lane.game, game) != game) {
        lane.said_before = bot_.running.bytes_said();
    }
    lane.limit = limit;
    queued_.push_back(&lane);
}

const std::vector<Lane*>& BotChannel::serve() {
    served_.clear();
    if (queued_.empty()) {
        return served_;
    }
    if (bot_.lanes == 0) {
        std::swap(served_, queued_);
        ask_plainly(*served_.front());
        return served_;
    }
    // Hellos go apart from moves, whose clocks would otherwise pay for the setting up.
    std::erase_if(queued_,
                  [&](Lane* lane) { return !lane->seat.is_greeted() && (served_.push_back(lane), true); });
    if (served_.empty()) {
        std::swap(served_, queued_);
    }
    ask_in_batch();
    return served_;
}

void BotChannel::ask_plainly(Lane& lane) {
    const bool is_hello = !lane.seat.is_greeted();
    LoggedPlayer player(bot_, lane);
    put_request(*lane.match, {seat_, lane.limit}, player);
    if (is_hello && lane.seat.is_greeted() && lane.seat.lanes_offered() > 0 &&
        conditions_.takes_offer_of(contender_)) {
        take_offer(lane, player.took);
    }
}

void BotChannel::take_offer(Lane& lane, std::chrono::nanoseconds startup_time) {
    bot_.lanes = lane.seat.lanes_offered();
    lane.number = 0;
    lanes_opened_ = 1;
    report_.had_lanes = true;
    // Another worker may decline the bot at any moment, so this goes by what was decided for the match.
    if (lane.recording && contender_.bot->origin != model::Origin::level) {
        bot_.evidence =
            std::make_shared<LaneEvidence>(LaneEvidence{bot_.number, contender_.bot->name, startup_time});
    }
}

void BotChannel::ask_in_batch() {
    // Any one request may have taken all of the time.
    std::chrono::nanoseconds limit = std::chrono::nanoseconds::max();
    for (Lane* lane : served_) {
        limit = std::min(limit, lane->limit);
        lane->number = lane->number < 0 ? lanes_opened_++ : lane->number;
    }
    std::chrono::nanoseconds took{};
    wire::Value replies;
    try {
        replies = exchange_batch(served_.size(), limit, took);
    } catch (const Foul& foul) {
        if (batches_) {
            batches_->forfeited(foul);
        }
        note_fault(foul);
        bot_.running.dismiss(foul);
        bot_.lanes = 0;
        report_.lost_process = true;
        served_.clear();
        return;
    }
    report_.clock_share = std::max(
        report_.clock_share, static_cast<double>(took.count()) / static_cast<double>(limit.count() + 1));
    const std::chrono::nanoseconds share = took / served_.size();
    for (std::size_t index = 0; index < served_.size(); ++index) {
        Lane& lane = *served_[index];
        const wire::Value entry = replies.at(index);
        const model::Answer answer{.took = share, .entry = &entry, .shared = took - share};
        if (lane.transcript) {
            lane.transcript->received(entry.json());
        }
        try {
            lane.record(answer);
            lane.match->deliver(answer);
        } catch (const Foul& foul) {
            note_fault(lane.seat.explain(foul));
            lane.is_broken_off = true;
        }
    }
}

wire::Value BotChannel::exchange_batch(std::size_t requests, std::chrono::nanoseconds limit,
                                       std::chrono::nanoseconds& took) {
    BatchWriter batch(batch_);
    for (Lane* lane : served_) {
        if (lane->transcript) {
            lane->transcript->sent(lane->seat.outbox());
        }
        batch.add(lane->seat.outbox(), lane->number);
    }
    batch.finish();
    if (!batches_ && served_.front()->transcript) {
        batches_ = conditions_.logs->transcript(contender_.log_name, batches_name_);
    }
    if (batches_) {
        batches_->sent(batch_);
    }
    const model::Answer answer = bot_.running.ask(batch_, limit, static_cast<int>(served_.size()));
    if (batches_) {
        batches_->received(answer.line);
    }
    took = answer.took;
    reply_.parse(answer.line);
    return reply_.replies(requests);
}

void BotChannel::note_fault(const Foul& foul) {
    if (!report_.fault_reason) {
        report_.fault_reason = foul.reason();
        const std::string said = bot_.running.process()->stderr_text().last_line();
        report_.fault = fmt::format("{}: {}{}", reason_name(foul.reason()), foul.what(),
                                    said.empty() ? "" : ". Its stderr says: " + said);
    }
}

void BotChannel::finish() {
    // Of a match that was broken off, it hears no more.
    for (Lane* lane : lanes_) {
        if (!lane->match->is_over()) {
            lane->seat.outbox().clear();
        }
    }
    served_.clear();
    std::ranges::copy_if(lanes_, std::back_inserter(served_),
                         [](Lane* lane) { return lane->number >= 0 && !lane->seat.outbox().empty(); });
    if (bot_.lanes == 0) {
        Lane& lane = *lanes_.front();
        if (lane.transcript && bot_.running.process() != nullptr) {
            lane.transcript->sent(lane.seat.outbox());
        }
        bot_.hang_up(lane.seat.outbox());
        return;
    }
    try {
        // What a process for each match would have had to exit in.
        const std::chrono::nanoseconds limit =
            conditions_.terms.is_timed ? std::chrono::seconds(std::ssize(served_)) : lanes_.front()->limit;
        std::chrono::nanoseconds took{};
        if (!served_.empty()) {
            exchange_batch(0, limit, took);
        }
        bot_.running.process()->is_within_limits();
    } catch (const Foul& foul) {
        bot_.running.dismiss(foul);
        bot_.lanes = 0;
        report_.complaint = foul.what();
    }
}

}  // namespace seabattle::matches
