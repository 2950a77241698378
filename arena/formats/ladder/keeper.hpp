// Keeps a ladder playing: enters each new version in the store, plays what the ratings need, and follows what
// other commands change.
#pragma once

#include "arena/contest/last_error.hpp"
#include "arena/contest/live_runner.hpp"
#include "arena/formats/ladder/entry.hpp"
#include "arena/support/background.hpp"

namespace seabattle::formats {

/// What a ladder must know of the place where its bots are handed in. Each is called on the keeper's thread.
struct HandIns {
    std::function<bool()> are_past_deadline;
    std::function<int()> unchecked;  ///< How many may yet become versions.
    CameInTime came_in_time;
};

class LadderKeeper {
public:
    /// `shares` must outlive it. `scores` spares it a pass over the games that have been read already.
    LadderKeeper(const intake::Context& context, fs::path folder, host::TimeShares& shares, HandIns hand_ins,
                 std::optional<contest::Scorekeeper> scores);

    const contest::LastError& last_error() const { return last_error_; }

    /// Safe to call from any thread.
    std::map<std::string, contest::Backlog> backlogs() const;

private:
    /// A version that is to be started once, before it takes its place.
    struct Entry {
        intake::Candidate candidate;
        intake::LineUp result;
        std::optional<host::SharedTask> task;
    };

    /// Passes each line on once, as the same store is looked through again and again.
    class NewNotes : public intake::Listener {
    public:
        explicit NewNotes(intake::Listener& listener) : listener_(listener) {}
        void note(const std::string& line) override;
        void progress(const intake::Progress& /*progress*/) override {}
        void play_ended() override {}

    private:
        intake::Listener& listener_;
        std::set<std::string> told_;
    };

    void work(const StopToken& stop);
    void step(const intake::Context& context);
    void review_bots(const intake::Context& context);
    void enter_newcomers(const intake::Context& context);
    void close_if_due();
    void rest_if_due();
    void publish(bool goes_on);

    intake::Context context_;
    fs::path folder_;
    host::TimeShares& shares_;
    HandIns hand_ins_;
    contest::LastError last_error_;
    NewNotes new_notes_{context_.listener};
    std::optional<contest::Scorekeeper> scores_;
    std::optional<store::Database> database_;
    std::optional<contest::LiveRunner> runner_;

    std::string reviewed_;  ///< The store and the hand-ins, as they were. Empty if the bots need a new look.
    int unchecked_ = 0;
    std::list<intake::Candidate> waiting_;
    std::list<Entry> entering_;
    std::set<std::string> left_out_;  ///< As NAME@VERSION.
    std::optional<std::string> published_;
    host::Instant published_at_ = std::chrono::steady_clock::now();

    mutable std::mutex mutex_;
    std::map<std::string, contest::Backlog> backlogs_;
    Background thread_;
};

}  // namespace seabattle::formats
