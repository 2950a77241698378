#include "arena/matches/worker.hpp"

#include <algorithm>
#include <csignal>

#include "arena/matches/file_watch.hpp"

namespace seabattle::matches {
namespace {

constexpr int most_bots_waiting = 16;

void signal_bot(WorkerBot& bot, int number) {
    if (const host::Process* process = bot.running.process()) {
        process->signal_all(number);
    }
}

void require_same_files(const std::array<Contender, 2>& contenders) {
    for (const Contender& contender : contenders) {
        if (contender.bot != nullptr) {
            require_unchanged(*contender.bot);
        }
    }
}

bool has_forfeit(const model::MatchRecord& match) {
    return std::ranges::any_of(match.games,
                               [](const games::GameRecord& game) { return is_forfeit(game.outcome.reason); });
}

}  // namespace

Worker::Worker(const host::Job& job, Conditions& conditions)
    : job_(job), conditions_(conditions), core_(job.host.cores()) {}

MatchBatch Worker::play(PreparedMatch first, const MoreMatches& more, bool may_stop_early) {
    const std::array<Contender, 2> contenders = first.contenders;
    require_same_files(contenders);
    const std::array<WorkerBot*, 2> bots = seat_bots(first);
    MatchBatch batch = play_batch(conditions_, std::move(first), bots, more);
    const std::array evidence{bots[0]->evidence, bots[1] == nullptr ? nullptr : bots[1]->evidence};
    bots_.remove_if([](const WorkerBot& bot) { return bot.lanes == 0; });
    for (WorkerBot& bot : bots_) {
        signal_bot(bot, SIGSTOP);
    }
    core_.start_afresh();
    require_same_files(contenders);
    // The signal that stops the arena may have reached the bots first, as it does under a job scheduler.
    if (std::ranges::any_of(batch.settled.matches, has_forfeit)) {
        job_.stop.throw_if_stopped();
    }
    spot_checks_.hold(std::exchange(batch.settled.matches, {}), evidence);
    spot_checks_.settle(may_stop_early ? SpotChecks::Urgency::may_stop_early : SpotChecks::Urgency::usual,
                        batch.settled);
    return batch;
}

Settled Worker::settle() {
    Settled settled;
    spot_checks_.settle(SpotChecks::Urgency::now, settled);
    return settled;
}

std::array<WorkerBot*, 2> Worker::seat_bots(const PreparedMatch& prepared) {
    std::array<WorkerBot*, 2> seated{};
    int memory_mb = 0;
    auto waiting = bots_.begin();
    for (int seat = 0; seat < 2 && prepared.contenders[seat].bot != nullptr; ++seat) {
        const Contender& contender = prepared.contenders[seat];
        auto found =
            contender.is_alone ? bots_.end() : std::ranges::find(bots_, contender.number, &WorkerBot::number);
        // One that has died while it owed nothing pays nothing.
        if (found != bots_.end() &&
            (found->running.launch() != contender.bot->launch || found->running.process()->has_exited() ||
             !conditions_.takes_offer_of(contender))) {
            send_away(std::exchange(found, bots_.end()));
        }
        if (found == bots_.end()) {
            bots_.emplace_front(job_, core_, contender, conditions_.logs);
        } else {
            bots_.splice(bots_.begin(), bots_, found);
            // One that is held to its share is woken by its first request.
            signal_bot(*found, job_.holds(contender.bot->launch) ? SIGSTOP : SIGCONT);
        }
        seated[seat] = &bots_.front();
        waiting = std::next(bots_.begin(), seat + 1);
        memory_mb = std::max(memory_mb, contender.bot->launch.memory_mb);
    }
    // Together, those that wait hold no more memory than one that plays may.
    std::int64_t room_kb = 1024LL * memory_mb;
    for (int count = 1; waiting != bots_.end(); ++count) {
        const auto bot = waiting++;
        room_kb -= bot->running.peak_kb();
        if (room_kb < 0 || count > most_bots_waiting) {
            send_away(bot);
        }
    }
    return seated;
}

void Worker::send_away(std::list<WorkerBot>::iterator bot) {
    signal_bot(*bot, SIGCONT);
    bot->hang_up();
    bot->await_exit();
    bots_.erase(bot);
}

void Worker::clear() {
    for (WorkerBot& bot : bots_) {
        signal_bot(bot, SIGCONT);
        bot.hang_up();
    }
    while (!bots_.empty()) {
        send_away(bots_.begin());
    }
}

}  // namespace seabattle::matches
