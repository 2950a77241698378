// One bot's part in the matches that are played at a table together: it gathers their requests, sends them as
// plain lines or as a batch, and gives each match its answer or its forfeit. docs/lanes.md has the rules.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "arena/tournament/fixture.hpp"

namespace seabattle::tournament {

/// A bot's process at one table. Once its offer of lanes is taken, it outlives its matches.
struct TableBot {
    TableBot(const host::Job& job, host::CoreLease& core, const Contender& contender, Logs* logs);

    /// Each does nothing if there is no process. The first gives it a second to exit, which the second
    /// awaits.
    void hang_up(std::string lines = "");
    void await_exit();

    int number;
    RunningBot running;
    std::optional<StderrLog> log;
    int lanes = 0;               ///< What the running process offered, if that was taken.
    std::string last_complaint;  ///< Of a batch that held no request, and so cost it no game.
};

/// One bot's seat in one match.
struct Lane {
    Lane(const Fixture& played, int seat_number, const Conditions& conditions);

    struct Failure {
        Foul foul;
        model::Traces traces;
    };

    const Fixture& fixture;
    Seat seat;
    Match* match = nullptr;
    std::size_t place = 0;  ///< Of its match among those at the table.
    int number = -1;        ///< In the process, once it has been sent a `hello`.
    std::chrono::nanoseconds limit{};
    std::int64_t game = -1;          ///< The id of the one that it was last asked about.
    std::size_t said_before = 0;     ///< RunningBot::bytes_said() as that game began.
    std::optional<Failure> failure;  ///< Its process has failed, and it pays at its next request.
    std::unique_ptr<Transcript> transcript;
};

class Side {
public:
    /// All must outlive it.
    Side(TableBot& bot, const Fixture& first, int seat, Conditions& conditions);
    ~Side();
    Side(const Side&) = delete;
    Side& operator=(const Side&) = delete;

    void add(Lane& lane) { lanes_.push_back(&lane); }

    /// The lane's outbox holds a request.
    void queue(Lane& lane, std::chrono::nanoseconds limit);

    /// Asks the bot once, if anything is queued. Gives the lanes whose match has had an answer or a forfeit,
    /// until the next call.
    const std::vector<Lane*>& serve();

    /// When every match is over: sends what is left to say. A process without lanes is told to exit.
    void finish();

    TableBot& bot() { return bot_; }

private:
    void ask_plainly(Lane& lane);
    void ask_in_batch();
    wire::Value exchange_batch(std::span<Lane* const> lanes, std::size_t requests,
                               std::chrono::nanoseconds limit, std::chrono::nanoseconds& took);
    void fail(const Foul& foul);
    void forfeit(Lane& lane, const Foul& bare, const model::Traces& traces);
    std::string said_in_game(const Lane& lane, std::string_view last_words) const;

    TableBot& bot_;
    const Conditions& conditions_;
    std::string batches_name_;
    const std::string& log_name_;
    std::unique_ptr<Transcript> batches_;
    std::vector<Lane*> lanes_;
    std::vector<Lane*> queued_;
    std::vector<Lane*> served_;
    int lanes_opened_ = 0;
    std::string batch_;
    Reply reply_;
};

}  // namespace seabattle::tournament
