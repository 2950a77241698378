#include "arena/tournament/side.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/appender.hpp"

namespace seabattle::tournament {
namespace {

MatchTerms terms_of(const Fixture& fixture, int seat, MatchTerms terms) {
    terms.games = fixture.setup.games;
    terms.startup_ms = fixture.contenders[seat].bot->launch.startup_ms;
    if (!fixture.contenders[seat].is_timed) {
        terms.is_timed = false;
        terms.game_ms.reset();
    }
    return terms;
}

/// Each line is one message. A comma follows each.
void append_in_lane(std::string& batch, std::string_view lines, int lane) {
    Appender text(batch);
    while (!lines.empty()) {
        const std::size_t end = lines.find('\n');
        text << R"({"lane":)" << lane << "," << lines.substr(1, end - 1) << ",";
        lines.remove_prefix(end + 1);
    }
    text.flush();
}

}  // namespace

TableBot::TableBot(const host::Job& job, host::CoreLease& core, const Contender& contender, Logs* logs)
    : number(contender.number), running(job, core, contender.bot->launch, {}) {
    if (logs != nullptr && !contender.log_name.empty()) {
        log.emplace(*logs, contender.log_name);
    }
}

void TableBot::hang_up(std::string lines) {
    running.hang_up(lines);
}

void TableBot::await_exit() {
    running.await_exit();
    lanes = 0;
    if (log) {
        log->flush();
    }
}

Lane::Lane(const Fixture& played, int seat_number, const Conditions& conditions)
    : fixture(played), seat(terms_of(played, seat_number, conditions.terms), played.seeds[seat_number]) {
    if (const std::string& name = played.contenders[seat_number].log_name;
        conditions.logs != nullptr && !name.empty()) {
        transcript = conditions.logs->transcript(name, played.occasion);
    }
}

Side::Side(TableBot& bot, const Fixture& first, int seat, Conditions& conditions)
    : bot_(bot),
      conditions_(conditions),
      batches_name_("batches/" + first.occasion),
      log_name_(first.contenders[seat].log_name) {
    BotHooks hooks;
    conditions.pace.follow(bot.number, hooks);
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

Side::~Side() {
    BotHooks between_matches;
    if (bot_.log) {
        between_matches.said = [&log = *bot_.log](std::string_view text) { log.add(text, {}); };
    }
    bot_.running.set_hooks(std::move(between_matches));
}

void Side::queue(Lane& lane, std::chrono::nanoseconds limit) {
    const std::int64_t game = lane.fixture.first_game + std::ssize(lane.match->records());
    if (std::exchange(lane.game, game) != game) {
        lane.said_before = bot_.running.bytes_said();
    }
    lane.limit = limit;
    queued_.push_back(&lane);
}

const std::vector<Lane*>& Side::serve() {
    served_.clear();
    const auto take_if = [&](auto is_wanted) {
        std::erase_if(queued_,
                      [&](Lane* lane) { return is_wanted(*lane) && (served_.push_back(lane), true); });
        return !served_.empty();
    };
    if (queued_.empty()) {
        return served_;
    }
    if (take_if([](const Lane& lane) { return lane.failure.has_value(); })) {
        for (Lane* lane : served_) {
            const Lane::Failure failure = *std::exchange(lane->failure, std::nullopt);
            forfeit(*lane, failure.foul, failure.traces);
        }
    } else if (bot_.lanes == 0) {
        served_.push_back(queued_.front());
        queued_.erase(queued_.begin());
        ask_plainly(*served_.front());
    } else {
        // Hellos go apart from moves, whose game clocks would otherwise pay a share of the setting up.
        if (!take_if([](const Lane& lane) { return !lane.seat.is_greeted(); })) {
            std::swap(served_, queued_);
        }
        ask_in_batch();
    }
    return served_;
}

void Side::ask_plainly(Lane& lane) {
    const bool is_hello = !lane.seat.is_greeted();
    // Only a process that was restarted in the midst of several matches is asked plainly about one of them.
    lane.seat.require_lanes(is_hello && lanes_.size() > 1 ? static_cast<int>(lanes_.size()) : 0);
    try {
        if (lane.transcript) {
            lane.transcript->sent(lane.seat.outbox());
        }
        const model::Answer answer = bot_.running.ask(lane.seat.outbox(), lane.limit);
        if (lane.transcript) {
            lane.transcript->received(answer.line);
        }
        lane.match->deliver(answer);
    } catch (const Foul& foul) {
        model::Traces traces = bot_.running.dismiss(foul);
        traces.last_words = said_in_game(lane, traces.last_words);
        forfeit(lane, foul, traces);
        return;
    }
    if (is_hello && conditions_.takes_offer_of(bot_.running.launch())) {
        bot_.lanes = lane.seat.lanes_offered();
        lane.number = 0;
        lanes_opened_ = 1;
    }
}

void Side::ask_in_batch() {
    std::chrono::nanoseconds limit{};
    for (Lane* lane : served_) {
        limit += lane->limit;
        lane->number = lane->number < 0 ? lanes_opened_++ : lane->number;
    }
    std::chrono::nanoseconds took{};
    wire::Value replies;
    try {
        replies = exchange_batch(served_, served_.size(), limit, took);
    } catch (const Foul& foul) {
        fail(foul);
        return;
    }
    const std::chrono::nanoseconds share = took / served_.size();
    for (std::size_t index = 0; index < served_.size(); ++index) {
        Lane& lane = *served_[index];
        const wire::Value entry = replies.at(index);
        if (lane.transcript) {
            lane.transcript->received(entry.json());
        }
        try {
            lane.match->deliver({.took = share, .entry = &entry});
        } catch (const Foul& foul) {
            const host::CapturedText& said = bot_.running.process()->stderr_text();
            forfeit(lane, foul, {entry.json(), said_in_game(lane, said.ending(last_words_kept))});
        }
    }
}

wire::Value Side::exchange_batch(std::span<Lane* const> lanes, std::size_t requests,
                                 std::chrono::nanoseconds limit, std::chrono::nanoseconds& took) {
    batch_ = R"({"type":"batch","messages":[)";
    for (Lane* lane : lanes) {
        if (lane->transcript) {
            lane->transcript->sent(lane->seat.outbox());
        }
        append_in_lane(batch_, lane->seat.outbox(), lane->number);
        lane->seat.outbox().clear();
    }
    batch_.back() = ']';
    batch_ += "}\n";
    if (!batches_ && lanes.front()->transcript) {
        batches_ = conditions_.logs->transcript(log_name_, batches_name_);
    }
    if (batches_) {
        batches_->sent(batch_);
    }
    const model::Answer answer = bot_.running.ask(batch_, limit, static_cast<int>(lanes.size()));
    if (batches_) {
        batches_->received(answer.line);
    }
    took = answer.took;
    reply_.parse(answer.line);
    return reply_.replies(requests);
}

void Side::fail(const Foul& foul) {
    if (batches_) {
        batches_->forfeited(foul);
    }
    const model::Traces traces = bot_.running.dismiss(foul);
    std::vector<Lane*> struck;
    for (Lane* lane : lanes_) {
        if (std::ranges::count(served_, lane) > 0 ||
            (lane->seat.is_greeted() && !lane->failure && !lane->match->is_over())) {
            struck.push_back(lane);
        }
        lane->number = -1;
    }
    bot_.lanes = 0;
    const Foul shared(foul.reason(), struck.size() < 2
                                         ? foul.what()
                                         : fmt::format("{}. That forfeits the games in all of its {} lanes; "
                                                       "--lanes off tells which one was at fault",
                                                       foul.what(), struck.size()));
    for (Lane* lane : struck) {
        lane->failure = {
            shared, {traces.line.substr(0, max_offending_bytes), said_in_game(*lane, traces.last_words)}};
    }
    queued_.insert(queued_.end(), served_.begin(), served_.end());
    served_.clear();
}

void Side::forfeit(Lane& lane, const Foul& bare, const model::Traces& traces) {
    const Foul foul = lane.seat.explain(bare);
    if (lane.transcript) {
        lane.transcript->forfeited(foul);
    }
    if (bot_.log) {
        bot_.log->forfeit(lane.fixture.occasion, lane.game, foul, traces.last_words);
    }
    lane.match->forfeit(foul, traces);
}

std::string Side::said_in_game(const Lane& lane, std::string_view last_words) const {
    const std::size_t bytes = std::min(last_words.size(), bot_.running.bytes_said() - lane.said_before);
    return std::string(last_words.substr(last_words.size() - bytes));
}

void Side::finish() {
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
        const std::chrono::nanoseconds each =
            conditions_.terms.is_timed ? std::chrono::seconds(1) : lanes_.front()->limit;
        std::chrono::nanoseconds took{};
        if (!served_.empty()) {
            exchange_batch(served_, 0, each * served_.size(), took);
        }
        bot_.running.process()->is_within_limits();
    } catch (const Foul& foul) {
        // No game is left to forfeit.
        bot_.running.dismiss(foul);
        bot_.lanes = 0;
        bot_.last_complaint = foul.what();
    }
}

}  // namespace seabattle::tournament
