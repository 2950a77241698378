#include "arena/tournament/table.hpp"

#include <algorithm>
#include <csignal>
#include <deque>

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

class WaveInPlay {
public:
    WaveInPlay(Conditions& conditions, Fixture first, const std::array<TableBot*, 2>& bots)
        : conditions_(conditions), seats_(bots[1] == nullptr ? 1 : 2) {
        const Fixture& fixture = matches_.emplace_back(std::move(first)).fixture;
        for (int seat = 0; seat < seats_; ++seat) {
            sides_[seat].emplace(*bots[seat], fixture, seat, conditions);
        }
        begin(matches_.back());
    }

    Wave play(const MoreFixtures& more) {
        Wave wave;
        std::optional<host::Instant> start;
        while (unfinished_ > 0) {
            if (const int lanes = start ? 0 : lanes_of_both(); lanes > 0) {
                start = std::chrono::steady_clock::now();
                for (Fixture& fixture : more(lanes - 1)) {
                    begin(matches_.emplace_back(std::move(fixture)));
                }
            }
            for (int seat = 0; seat < seats_; ++seat) {
                for (const Lane* lane : sides_[seat]->serve()) {
                    advance(matches_[lane->place]);
                }
            }
            wave.lost_process = wave.lost_process || (matches_.size() > 1 && lanes_of_both() == 0);
        }
        // Both hear the end before either is awaited, so that they use the same second to exit.
        for (int seat = 0; seat < seats_; ++seat) {
            sides_[seat]->finish();
        }
        wave.took = start ? std::chrono::steady_clock::now() - *start : std::chrono::nanoseconds();
        for (int seat = 0; seat < seats_; ++seat) {
            TableBot& bot = sides_[seat]->bot();
            if (bot.lanes == 0) {
                bot.await_exit();
            } else if (bot.log) {
                bot.log->flush();
            }
            wave.memory_share = std::max(wave.memory_share, static_cast<double>(bot.running.peak_kb()) /
                                                                1024 / bot.running.launch().memory_mb);
            wave.complaints[seat] = std::exchange(bot.last_complaint, "");
        }
        for (MatchInPlay& match : matches_) {
            wave.matches.push_back(record_of(match));
        }
        return wave;
    }

private:
    struct MatchInPlay {
        explicit MatchInPlay(Fixture given) : fixture(std::move(given)) {}

        Fixture fixture;
        std::array<std::optional<Lane>, 2> lanes;
        std::optional<Match> match;
    };

    int lanes_of_both() { return std::min(sides_[0]->bot().lanes, sides_[seats_ - 1]->bot().lanes); }

    void begin(MatchInPlay& played) {
        std::array<Seat*, 2> seats{};
        for (int seat = 0; seat < seats_; ++seat) {
            seats[seat] = &played.lanes[seat].emplace(played.fixture, seat, conditions_).seat;
        }
        played.match.emplace(played.fixture.setup, seats);
        for (int seat = 0; seat < seats_; ++seat) {
            played.lanes[seat]->match = &*played.match;
            played.lanes[seat]->place = matches_.size() - 1;
            sides_[seat]->add(*played.lanes[seat]);
        }
        ++unfinished_;
        advance(played);
    }

    void advance(MatchInPlay& played) {
        if (played.match->is_over()) {
            --unfinished_;
        } else {
            const Request request = played.match->request();
            sides_[request.seat]->queue(*played.lanes[request.seat], request.limit);
        }
    }

    model::MatchRecord record_of(MatchInPlay& played) {
        model::MatchRecord record{played.fixture.id, played.fixture.first_game};
        record.games = std::move(played.match->records());
        for (int seat = 0; seat < seats_; ++seat) {
            record.bots[seat] = played.fixture.contenders[seat].number;
            record.usage[seat] = played.lanes[seat]->seat.usage();
            record.usage[seat].peak_kb = sides_[seat]->bot().running.peak_kb();
            record.asides[seat] = played.lanes[seat]->seat.asides();
        }
        return record;
    }

    Conditions& conditions_;
    int seats_;
    std::deque<MatchInPlay> matches_;
    std::array<std::optional<Side>, 2> sides_;
    int unfinished_ = 0;
};

bool has_forfeit(const model::MatchRecord& match) {
    return std::ranges::any_of(match.games,
                               [](const games::GameRecord& game) { return is_forfeit(game.outcome.reason); });
}

}  // namespace

Table::Table(const host::Job& job, Conditions& conditions)
    : job_(job), conditions_(conditions), core_(job.host.cores(), job.strict_cpu) {}

Wave Table::play(Fixture first, const MoreFixtures& more) {
    const std::array<Contender, 2> contenders = first.contenders;
    require_same_files(contenders);
    const std::array<TableBot*, 2> bots = seat_bots(first);
    Wave wave = WaveInPlay(conditions_, std::move(first), bots).play(more);
    bots_.remove_if([](const TableBot& bot) { return bot.lanes == 0; });
    for (TableBot& bot : bots_) {
        signal_bot(bot, SIGSTOP);
    }
    core_.start_afresh();
    require_same_files(contenders);
    // The signal that stops the arena may have reached the bots first, as it does under a job scheduler.
    if (std::ranges::any_of(wave.matches, has_forfeit)) {
        job_.stop.throw_if_stopped();
    }
    return wave;
}

std::array<TableBot*, 2> Table::seat_bots(const Fixture& fixture) {
    std::array<TableBot*, 2> seated{};
    int memory_mb = 0;
    auto waiting = bots_.begin();
    for (int seat = 0; seat < 2 && fixture.contenders[seat].bot != nullptr; ++seat) {
        const Contender& contender = fixture.contenders[seat];
        auto found = std::ranges::find(bots_, contender.number, &TableBot::number);
        // One that has died while it owed nothing pays nothing.
        if (found != bots_.end() &&
            (found->running.launch() != contender.bot->launch || found->running.process()->has_exited())) {
            send_away(std::exchange(found, bots_.end()));
        }
        if (found == bots_.end()) {
            bots_.emplace_front(job_, core_, contender, conditions_.logs);
        } else {
            bots_.splice(bots_.begin(), bots_, found);
            // Under --strict-cpu its first request wakes it.
            signal_bot(*found, job_.strict_cpu ? SIGSTOP : SIGCONT);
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
