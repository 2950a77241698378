// Runs one tournament by the rules of its format: it follows the results, and says what is played next.
#pragma once

#include <memory>

#include "arena/model/match_record.hpp"
#include "arena/report/presentation.hpp"

namespace seabattle::contest {

/// How play stands when a worker is free.
struct PlayState {
    std::int64_t unfinished = 0;  ///< Matches that other workers are still playing.
    std::int64_t left_over = 0;   ///< Once there are none: those that were not played, for want of a bot.
    bool is_brief = false;        ///< A newcomer may be waiting, so little should be scheduled at once.
};

enum class Next {
    play,    ///< Rounds or pairings were added to the end of the plan.
    wait,    ///< Nothing can be added until more of the unfinished matches have ended.
    finish,  ///< Nothing more will be added.
};

class Director {
public:
    virtual ~Director() = default;

    virtual std::unique_ptr<Director> clone() const = 0;

    /// Is given each match once, with the plan as it stands.
    virtual void add(const model::Plan& plan, const model::MatchRecord& match) = 0;

    /// For a format that stops early: whether the matches so far have ended the tournament.
    virtual bool is_decided() const { return false; }

    /// Is asked whenever a worker is free and no scheduled match is left to start. Games are the same at any
    /// --jobs only if it waits for the unfinished matches, or adds nothing that depends on them.
    virtual Next schedule_next(model::Plan& plan, const PlayState& state) const = 0;

    /// Whether a tournament that is complete would go on, now that its bots have changed.
    virtual bool has_more(const model::Plan& /*plan*/) const { return false; }

    /// A few words in place of the progress bar, where the number of games is not known beforehand.
    virtual std::string status(const model::Plan& plan) const = 0;

    /// A warning for when play has ended, if one is due.
    virtual std::string closing_warning() const { return ""; }

    virtual std::shared_ptr<const report::Presentation> present(const model::Plan& plan) const = 0;
};

}  // namespace seabattle::contest
