#include "arena/tournament/table.hpp"

#include <algorithm>
#include <csignal>

#include "arena/tournament/file_watch.hpp"

namespace seabattle::tournament {
namespace {

constexpr int most_bots_waiting = 16;

void signal_bot(TableBot& bot, int number) {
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

Table::Table(const host::Job& job, Conditions& conditions)
    : job_(job), conditions_(conditions), core_(job.host.cores()) {}

Wave Table::play(Fixture first, const MoreFixtures& more, bool may_stop_early) {
    const std::array<Contender, 2> contenders = first.contenders;
    require_same_files(contenders);
    const std::array<TableBot*, 2> bots = seat_bots(first);
    Wave wave = play_wave(conditions_, std::move(first), bots, more);
    const std::array evidence{bots[0]->evidence, bots[1] == nullptr ? nullptr : bots[1]->evidence};
    bots_.remove_if([](const TableBot& bot) { return bot.lanes == 0; });
    for (TableBot& bot : bots_) {
        signal_bot(bot, SIGSTOP);
    }
    core_.start_afresh();
    require_same_files(contenders);
    // The signal that stops the arena may have reached the bots first, as it does under a job scheduler.
    if (std::ranges::any_of(wave.settled.matches, has_forfeit)) {
        job_.stop.throw_if_stopped();
    }
    spot_checks_.hold(std::exchange(wave.settled.matches, {}), evidence);
    spot_checks_.settle(may_stop_early ? SpotChecks::Urgency::may_stop_early : SpotChecks::Urgency::usual,
                        wave.settled);
    return wave;
}

Settled Table::settle() {
    Settled settled;
    spot_checks_.settle(SpotChecks::Urgency::now, settled);
    return settled;
}

std::array<TableBot*, 2> Table::seat_bots(const Fixture& fixture) {
    std::array<TableBot*, 2> seated{};
    int memory_mb = 0;
    auto waiting = bots_.begin();
    for (int seat = 0; seat < 2 && fixture.contenders[seat].bot != nullptr; ++seat) {
        const Contender& contender = fixture.contenders[seat];
        auto found = contender.is_alone ? bots_.end() : std::ranges::find(bots_, contender.number, &TableBot::number);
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

void Table::send_away(std::list<TableBot>::iterator bot) {
    signal_bot(*bot, SIGCONT);
    bot->hang_up();
    bot->await_exit();
    bots_.erase(bot);
}

void Table::clear() {
    for (TableBot& bot : bots_) {
        signal_bot(bot, SIGCONT);
        bot.hang_up();
    }
    while (!bots_.empty()) {
        send_away(bots_.begin());
    }
}

}  // namespace seabattle::tournament
