// One bot's part in the matches that are played together by a worker: it gathers their requests, sends them
// as plain lines or as a batch, and gives each match its answer. A bot forfeits only in a process of its own:
// a match in which it fails in a lane is broken off, to be played again. docs/reference/lanes.md has the
// rules.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "arena/matches/spot_checks.hpp"

namespace seabattle::matches {

/// A bot's process at one worker. Once its offer of lanes is taken, it outlives its matches.
struct WorkerBot {
    WorkerBot(const host::Job& job, host::CoreLease& core, const Contender& contender, Logs* logs);

    /// Each does nothing if there is no process. The first gives it a second to exit, which the second
    /// awaits.
    void hang_up(std::string lines = "");
    void await_exit();

    int number;
    RunningBot running;
    std::optional<StderrLog> log;
    int lanes = 0;                           ///< What the running process offered, if that was taken.
    int lanes_used = 0;                      ///< The most that it has had in one batch.
    std::shared_ptr<LaneEvidence> evidence;  ///< Null unless its lanes are checked.
};

/// One bot's seat in one match.
struct Lane {
    Lane(const PreparedMatch& played, int seat_number, const Conditions& conditions);

    /// Adds an answer or a Foul to the recording, if there is one.
    void record(const auto& step) {
        if (recording && match->records().size() < most_games_checked) {
            recording->add(step);
        }
    }

    const PreparedMatch& prepared;
    Seat seat;
    Match* match = nullptr;
    std::size_t place = 0;  ///< Of its match among those of the batch.
    int number = -1;        ///< In the process, once it has been sent a `hello`.
    std::chrono::nanoseconds limit{};
    std::int64_t game = -1;       ///< The id of the one that it was last asked about.
    std::size_t said_before = 0;  ///< RunningBot::bytes_said() as that game began.
    bool is_broken_off = false;
    std::optional<Recording> recording;
    std::unique_ptr<Transcript> transcript;
};

/// How a bot's lanes did in one batch.
struct LaneReport {
    bool had_lanes = false;
    bool lost_process = false;
    std::optional<Reason> fault_reason;
    std::string fault;       ///< The first that broke a match off, in words.
    std::string complaint;   ///< Of a batch that held no request.
    double clock_share = 0;  ///< The most that a batch took of a single clock.
};

class BotChannel {
public:
    /// All must outlive it.
    BotChannel(WorkerBot& bot, const PreparedMatch& first, int seat, Conditions& conditions);
    ~BotChannel();
    BotChannel(const BotChannel&) = delete;
    BotChannel& operator=(const BotChannel&) = delete;

    void add(Lane& lane) { lanes_.push_back(&lane); }

    /// The lane's outbox holds a request.
    void queue(Lane& lane, std::chrono::nanoseconds limit);

    /// Asks the bot once, if anything is queued. Gives the lanes whose match has had an answer or a forfeit,
    /// or was broken off, until the next call. Once it has lost its process, no match can go on.
    const std::vector<Lane*>& serve();

    /// When no match goes on: sends what is left to say. A process without lanes is told to exit.
    void finish();

    WorkerBot& bot() { return bot_; }
    const LaneReport& report() const { return report_; }

private:
    void ask_plainly(Lane& lane);
    void take_offer(Lane& lane, std::chrono::nanoseconds startup_time);
    void ask_in_batch();
    wire::Value exchange_batch(std::size_t requests, std::chrono::nanoseconds limit,
                               std::chrono::nanoseconds& took);
    void note_fault(const Foul& foul);

    WorkerBot& bot_;
    const Conditions& conditions_;
    const Contender& contender_;
    int seat_;
    std::string batches_name_;
    std::unique_ptr<Transcript> batches_;
    std::vector<Lane*> lanes_;
    std::vector<Lane*> queued_;
    std::vector<Lane*> served_;
    int lanes_opened_ = 0;
    std::string batch_;
    Reply reply_;
    LaneReport report_;
};

}  // namespace seabattle::matches
