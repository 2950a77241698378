#include "arena/matches/worker_pool.hpp"

#include <algorithm>
#include <set>

namespace seabattle::matches {
namespace {

/// These bound memory when the database is slow, or a slow match holds up those after it.
constexpr std::size_t most_games_waiting = 20'000;
constexpr std::size_t most_matches_waiting = 1'000;

/// And these bound a batch's memory and open files, whatever --lanes says.
constexpr int most_lanes = 1'024;
constexpr int most_lanes_with_transcripts = 64;
constexpr int most_games_in_a_batch = 20'000;

}  // namespace

/// Which matches are left, in play and finished.
class WorkerPool::Queue {
public:
    Queue(WorkerPool& pool, const Work& work) : pool_(pool), work_(work), next_(work.from), to_(work.to) {}

    /// On a worker's thread, until nothing is left.
    void play_with(Worker& worker) {
        for (;;) {
            // Others may be waiting for what it holds.
            if (const std::optional<Claim> claim = claim_next(!worker.holds_matches())) {
                PreparedMatch first = work_.prepared(claim->id);
                for (const int seat : {0, 1}) {
                    first.contenders[seat].is_alone = claim->alone[seat];
                }
                MatchBatch batch = worker.play(
                    first, [&](int most) { return claim_sequels(first, most); }, work_.may_stop_early);
                learn(first, batch.cost);
                hand_in(std::move(batch.settled));
            } else if (worker.holds_matches()) {
                hand_in(worker.settle());
            } else {
                return;
            }
        }
    }

    std::vector<model::MatchRecord> take_finished() {
        const std::lock_guard lock(mutex_);
        skip_taken();
        std::vector<model::MatchRecord> batch;
        const std::int64_t first_open = in_play_.empty() ? next_ : std::min(next_, *in_play_.begin());
        while (!finished_.empty() && (!work_.in_order || finished_.begin()->first < first_open)) {
            batch.push_back(std::move(finished_.extract(finished_.begin()).mapped()));
            games_waiting_ -= batch.back().games.size();
        }
        room_.notify_all();
        return batch;
    }

private:
    using Claim = Rematch;

    static std::pair<int, int> pairing_of(const PreparedMatch& prepared) {
        return {prepared.contenders[0].number, prepared.contenders[1].number};
    }

    bool is_done(std::int64_t id) const { return work_.is_done && work_.is_done(id); }

    void skip_taken() {
        while (next_ < to_ && (claimed_ahead_.erase(next_) > 0 || is_done(next_))) {
            ++next_;
        }
    }

    /// Nothing when all is handed in, or if it would have to wait and may not.
    std::optional<Claim> claim_next(bool may_wait) {
        const StopToken& stop = pool_.threads_.job().stop;
        std::unique_lock lock(mutex_);
        const auto has_room = [&] {
            // What waits may be waiting for this very match.
            return (games_waiting_ < most_games_waiting && finished_.size() < most_matches_waiting) ||
                   (work_.in_order && next_ < finished_.begin()->first);
        };
        for (;;) {
            skip_taken();
            if (next_ == to_ && in_play_.empty()) {
                return std::nullopt;
            }
            stop.throw_if_stopped();
            if (!rematches_.empty()) {
                ++being_played_;
                return rematches_.extract(rematches_.begin()).mapped();
            }
            if (next_ < to_ && has_room()) {
                in_play_.insert(next_);
                ++being_played_;
                return Claim{next_++};
            }
            if (!may_wait) {
                return std::nullopt;
            }
            // What others are playing may have to be played again.
            room_.wait_for(lock, std::chrono::milliseconds(20));
        }
    }

    std::int64_t batch_size(const PreparedMatch& first) {
        const Conditions& conditions = pool_.conditions_;
        const std::int64_t jobs = std::ssize(pool_.workers_);
        // The last matches are shared out, so that no core is left idle.
        const std::int64_t open = to_ - next_ - std::ssize(claimed_ahead_) + being_played_;
        const BatchSize& learned = pool_.sizes_[pairing_of(first)];
        std::int64_t size = std::min<std::int64_t>(
            {conditions.lanes.value_or(learned.next()), learned.ceiling(), (open + jobs - 1) / jobs,
             most_games_in_a_batch / first.setup.games,
             conditions.logs != nullptr && conditions.logs->keeps_transcripts() ? most_lanes_with_transcripts
                                                                                : most_lanes});
        if (work_.may_stop_early && !conditions.lanes) {
            size = std::min(size, 2 + matches_played_ / (4 * jobs));
        }
        return size;
    }

    std::vector<PreparedMatch> claim_sequels(const PreparedMatch& first, int most) {
        const std::lock_guard lock(mutex_);
        const std::int64_t wanted = std::min<std::int64_t>(most, batch_size(first) - 1);
        std::vector<PreparedMatch> prepared_matches;
        for (std::optional<std::int64_t> id = first.sequel;
             std::ssize(prepared_matches) < wanted && id && *id < to_;) {
            PreparedMatch prepared = work_.prepared(*id);
            id = prepared.sequel;
            if (prepared.id >= next_ && !is_done(prepared.id) && claimed_ahead_.insert(prepared.id).second) {
                in_play_.insert(prepared.id);
                ++being_played_;
                prepared_matches.push_back(std::move(prepared));
            }
        }
        return prepared_matches;
    }

    void learn(const PreparedMatch& first, const BatchCost& cost) {
        const std::lock_guard lock(mutex_);
        being_played_ -= cost.matches;
        matches_played_ += cost.matches;
        if (cost.is_of_lanes) {
            pool_.sizes_[pairing_of(first)].learn(cost);
        }
    }

    void hand_in(Settled settled) {
        if (work_.played) {
            std::ranges::for_each(settled.matches, work_.played);
        }
        const std::lock_guard lock(mutex_);
        for (model::MatchRecord& match : settled.matches) {
            in_play_.erase(match.id);
            games_waiting_ += match.games.size();
            finished_.emplace(match.id, std::move(match));
        }
        for (const Rematch& rematch : settled.rematches) {
            rematches_.emplace(rematch.id, rematch);
        }
        if (in_play_.empty() || !rematches_.empty()) {
            room_.notify_all();
        }
    }

    WorkerPool& pool_;
    const Work& work_;
    std::mutex mutex_;
    std::condition_variable room_;
    std::int64_t next_;
    std::int64_t to_;
    std::set<std::int64_t> claimed_ahead_;
    std::set<std::int64_t> in_play_;  ///< Being played, held for a spot check, or to be played again.
    std::int64_t being_played_ = 0;
    std::map<std::int64_t, Rematch> rematches_;
    std::map<std::int64_t, model::MatchRecord> finished_;
    std::size_t games_waiting_ = 0;
    std::int64_t matches_played_ = 0;
};

WorkerPool::WorkerPool(const host::Job& job, int jobs, Conditions& conditions)
    : conditions_(conditions), threads_(job), workers_(jobs) {}

WorkerPool::~WorkerPool() {
    threads_.run(threads_.count(), [this](int number) { workers_[number].reset(); });
}

void WorkerPool::play(const Work& work) {
    Queue queue(*this, work);
    threads_.run(
        static_cast<int>(std::min(std::ssize(workers_), work.to - work.from)),
        [&](int number) {
            std::unique_ptr<Worker>& worker = workers_[number];
            worker = worker ? std::move(worker) : std::make_unique<Worker>(threads_.job(), conditions_);
            try {
                queue.play_with(*worker);
            } catch (...) {
                worker.reset();
                throw;
            }
        },
        [&] {
            std::vector<model::MatchRecord> finished = queue.take_finished();
            return work.take(finished);
        });
}

void WorkerPool::clear() {
    if (!threads_.job().stop.is_stopped()) {
        threads_.run(threads_.count(), [this](int number) { workers_[number]->clear(); });
    }
}

}  // namespace seabattle::matches
