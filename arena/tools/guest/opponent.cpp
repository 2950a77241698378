#include "arena/tools/guest/opponent.hpp"

#include <algorithm>

#include "arena/intake/lanes_check.hpp"

namespace seabattle::tools {
namespace {

constexpr int opponent_seat = 1 - guest_seat;

/// An outside bot's lanes cannot be spot-checked here, so they are tried beforehand.
model::Settings with_lanes_settled(const host::Job& job, const GuestTerms& terms) {
    model::Settings settings = terms.settings;
    if (terms.opponent && !settings.lanes) {
        const model::Entrant& bot = *terms.opponent;
        settings.games = 2;
        const bool is_trusted =
            bot.origin == model::Origin::level ||
            (!bot.launch.confined && !intake::fault_of_lanes(job, *terms.game, settings, bot, true, nullptr));
        settings.lanes = is_trusted ? terms.most_lanes : 0;
    }
    return settings;
}

}  // namespace

GuestOpponent::Process::Process(const host::Job& job, host::CoreLease& core,
                                const matches::PreparedMatch& first, matches::Conditions& conditions)
    : bot(job, core, first.contenders[opponent_seat], nullptr),
      channel(bot, first, opponent_seat, conditions) {}

GuestOpponent::GuestOpponent(const host::Job& job, const GuestTerms& terms)
    : job_(job),
      conditions_(*terms.game, with_lanes_settled(job, terms), 1, nullptr),
      core_(job.host.cores()) {
    contenders_.contenders[opponent_seat].bot = terms.opponent ? &*terms.opponent : nullptr;
}

GuestOpponent::Process& GuestOpponent::process_for(matches::Lane& lane) {
    if (const auto home = homes_.find(&lane); home != homes_.end()) {
        return *home->second;
    }
    const auto roomy = std::ranges::find_if(processes_, [&](const Process& process) {
        return std::ssize(process.lanes) - std::ranges::count(process.lanes, nullptr) <
               std::min(process.bot.lanes, *conditions_.lanes);
    });
    Process& process =
        roomy != processes_.end() ? *roomy : processes_.emplace_back(job_, core_, contenders_, conditions_);
    lane.number = static_cast<int>(std::ranges::find(process.lanes, nullptr) - process.lanes.begin());
    process.lanes.resize(std::max<std::size_t>(process.lanes.size(), lane.number + 1));
    process.lanes[lane.number] = &lane;
    return *(homes_[&lane] = &process);
}

void GuestOpponent::queue(matches::Lane& lane, std::chrono::nanoseconds limit) {
    if (const auto orphan = orphans_.extract(&lane)) {
        lane.match->forfeit(orphan.mapped(), {});
        served_.push_back(&lane);
        return;
    }
    Process& process = process_for(lane);
    // It did not choose how many requests it gets at once.
    process.channel.queue(lane, limit * static_cast<int>(process.lanes.size()));
    process.queued.push_back(&lane);
    // Its answer to the first hello says how many more matches it has room for.
    if (process.bot.lanes == 0) {
        ask(process);
    }
}

void GuestOpponent::ask(Process& process) {
    const matches::LaneReport& report = process.channel.report();
    const auto fault = [&] { return Foul(*report.fault_reason, report.fault); };
    for (matches::Lane* lane : process.channel.serve()) {
        if (std::exchange(lane->is_broken_off, false)) {
            lane->match->forfeit(fault(), {});
        }
        std::erase(process.queued, lane);
        served_.push_back(lane);
    }
    if (!report.lost_process) {
        return;
    }
    for (matches::Lane* lane : process.lanes) {
        homes_.erase(lane);
        if (std::erase(process.queued, lane) > 0) {
            lane->match->forfeit(fault(), {});
            served_.push_back(lane);
        } else if (lane != nullptr && lane->seat.is_greeted()) {
            orphans_.emplace(lane, fault());
        }
    }
    process.lanes.clear();
}

std::vector<matches::Lane*> GuestOpponent::serve() {
    for (Process& process : processes_) {
        if (!process.queued.empty()) {
            ask(process);
        }
    }
    processes_.remove_if([](const Process& process) { return process.lanes.empty(); });
    return std::exchange(served_, {});
}

void GuestOpponent::release(matches::Lane& lane) {
    orphans_.erase(&lane);
    const auto home = homes_.extract(&lane);
    if (!home) {
        return;
    }
    Process& process = *home.mapped();
    process.lanes[lane.number] = nullptr;
    if (process.bot.lanes == 0) {
        process.bot.hang_up(lane.seat.outbox());
        process.bot.await_exit();
        process.lanes.clear();
    }
}

}  // namespace seabattle::tools
