#include "arena/matches/match_batch.hpp"

#include <algorithm>
#include <deque>

namespace seabattle::matches {

namespace {

class BatchInPlay {
public:
    BatchInPlay(Conditions& conditions, PreparedMatch first, const std::array<WorkerBot*, 2>& bots)
        : conditions_(conditions), seats_(bots[1] == nullptr ? 1 : 2) {
        const PreparedMatch& prepared = matches_.emplace_back(std::move(first)).prepared;
        for (int seat = 0; seat < seats_; ++seat) {
            channels_[seat].emplace(*bots[seat], prepared, seat, conditions);
        }
        begin(matches_.back());
    }

    MatchBatch play(const MoreMatches& more) {
        MatchBatch batch;
        host::Instant start = std::chrono::steady_clock::now();
        while (unfinished_ > 0 && !has_lost_a_process()) {
            if (const int lanes = batch.cost.is_of_lanes ? 0 : lanes_of_both(); lanes > 0) {
                batch.cost.is_of_lanes = true;
                start = std::chrono::steady_clock::now();
                for (PreparedMatch& prepared : more(lanes - 1)) {
                    begin(matches_.emplace_back(std::move(prepared)));
                }
            }
            for (int seat = 0; seat < seats_; ++seat) {
                for (const Lane* lane : channels_[seat]->serve()) {
                    advance(matches_[lane->place]);
                }
            }
        }
        // Both hear the end before either is awaited, so that they use the same second to exit.
        for (int seat = 0; seat < seats_; ++seat) {
            channels_[seat]->finish();
        }
        batch.cost.took = std::chrono::steady_clock::now() - start;
        batch.cost.matches = static_cast<int>(matches_.size());
        batch.cost.lost_process = has_lost_a_process();
        for (int seat = 0; seat < seats_; ++seat) {
            end_channel(seat, batch);
        }
        for (MatchInPlay& played : matches_) {
            if (stands(played)) {
                batch.settled.matches.push_back(record_of(played));
            } else {
                batch.settled.rematches.push_back(rematch_of(played));
            }
        }
        return batch;
    }

private:
    struct MatchInPlay {
        explicit MatchInPlay(PreparedMatch given) : prepared(std::move(given)) {}

        PreparedMatch prepared;
        std::array<std::optional<Lane>, 2> lanes;
        std::optional<Match> match;
    };

    int lanes_of_both() { return std::min(channels_[0]->bot().lanes, channels_[seats_ - 1]->bot().lanes); }

    bool has_lost_a_process() const {
        return channels_[0]->report().lost_process || channels_[seats_ - 1]->report().lost_process;
    }

    static bool stands(const MatchInPlay& played) { return played.match->is_over(); }

    void begin(MatchInPlay& played) {
        std::array<Seat*, 2> seats{};
        for (int seat = 0; seat < seats_; ++seat) {
            seats[seat] = &played.lanes[seat].emplace(played.prepared, seat, conditions_).seat;
        }
        played.match.emplace(played.prepared.setup, seats);
        for (int seat = 0; seat < seats_; ++seat) {
            played.lanes[seat]->match = &*played.match;
            played.lanes[seat]->place = matches_.size() - 1;
            channels_[seat]->add(*played.lanes[seat]);
        }
        ++unfinished_;
        advance(played);
    }

    void advance(MatchInPlay& played) {
        if (played.match->is_over() || played.lanes[0]->is_broken_off ||
            played.lanes[seats_ - 1]->is_broken_off) {
            --unfinished_;
        } else {
            const Request request = played.match->request();
            channels_[request.seat]->queue(*played.lanes[request.seat], request.limit);
        }
    }

    void end_channel(int seat, MatchBatch& batch) {
        WorkerBot& bot = channels_[seat]->bot();
        const LaneReport& report = batch.reports[seat] = channels_[seat]->report();
        if (bot.lanes == 0) {
            bot.await_exit();
        } else if (bot.log) {
            bot.log->flush();
        }
        batch.cost.clock_share = std::max(batch.cost.clock_share, report.clock_share);
        batch.cost.memory_share =
            std::max(batch.cost.memory_share,
                     static_cast<double>(bot.running.peak_kb()) / 1024 / bot.running.launch().memory_mb);
        if (report.had_lanes) {
            conditions_.trust.end_batch(bot.number, matches_.front().prepared.contenders[seat].bot->name,
                                        std::ranges::any_of(matches_, stands) ? "" : report.fault);
        }
        if (bot.evidence) {
            bot.evidence->matches += batch.cost.matches;
            bot.evidence->played += batch.cost.took;
            take_samples(seat, bot);
        }
        bot.lanes_used = std::max(bot.lanes_used, batch.cost.matches);
    }

    /// What is left over in a lane shows only in one that was used before, and what the lanes share shows
    /// most in the last.
    void take_samples(int seat, WorkerBot& bot) {
        std::vector<const MatchInPlay*> fit;
        const MatchInPlay* reused = nullptr;
        for (const MatchInPlay& played : matches_) {
            if (stands(played) && played.lanes[0]->recording && played.lanes[seats_ - 1]->recording) {
                fit.push_back(&played);
                reused = played.lanes[seat]->number < bot.lanes_used ? &played : reused;
            }
        }
        if (fit.empty()) {
            return;
        }
        std::vector<SampleMatch>& samples = bot.evidence->samples;
        // The last matches are shared out in small numbers, which must not vouch for the larger ones before.
        if (samples.empty() || 2 * fit.size() > bot.evidence->sampled_among) {
            samples.clear();
            bot.evidence->sampled_among = fit.size();
        } else {
            samples.erase(samples.begin() + std::min<std::ptrdiff_t>(std::ssize(samples), 2), samples.end());
        }
        for (const MatchInPlay* played : {reused, fit.back(), fit[fit.size() / 2], fit.front()}) {
            const auto is_it = [&](const SampleMatch& sample) {
                return sample.prepared.id == played->prepared.id;
            };
            if (played != nullptr && std::ranges::none_of(samples, is_it)) {
                const std::vector<games::GameRecord>& games = played->lanes[0]->match->records();
                samples.push_back(
                    {played->prepared,
                     seat,
                     {*played->lanes[0]->recording, *played->lanes[seats_ - 1]->recording},
                     {games.begin(), games.begin() + std::min(games.size(), most_games_checked)}});
            }
        }
    }

    model::MatchRecord record_of(MatchInPlay& played) {
        model::MatchRecord record{played.prepared.id, played.prepared.first_game};
        record.games = std::move(played.match->records());
        for (int seat = 0; seat < seats_; ++seat) {
            record.bots[seat] = played.prepared.contenders[seat].number;
            record.usage[seat] = played.lanes[seat]->seat.usage();
            record.usage[seat].peak_kb = channels_[seat]->bot().running.peak_kb();
            record.request_state[seat] = played.lanes[seat]->seat.request_state();
        }
        return record;
    }

    Rematch rematch_of(const MatchInPlay& played) const {
        Rematch rematch{played.prepared.id};
        for (int seat = 0; seat < seats_; ++seat) {
            rematch.alone[seat] = played.prepared.contenders[seat].is_alone ||
                                  played.lanes[seat]->is_broken_off || channels_[seat]->report().lost_process;
        }
        return rematch;
    }

    Conditions& conditions_;
    int seats_;
    std::deque<MatchInPlay> matches_;
    std::array<std::optional<BotChannel>, 2> channels_;
    int unfinished_ = 0;
};

}  // namespace

MatchBatch play_batch(Conditions& conditions, PreparedMatch first, const std::array<WorkerBot*, 2>& bots,
                      const MoreMatches& more) {
    return BatchInPlay(conditions, std::move(first), bots).play(more);
}

}  // namespace seabattle::matches
