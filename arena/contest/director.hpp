// Runs one tournament by the rules of its format: it follows the results, and says what is played next.
#pragma once

#include <memory>
#include <set>
#include <span>

#include "arena/model/match_record.hpp"
#include "arena/report/presentation.hpp"

namespace seabattle::contest {

/// What is known of one bot where nobody waits for a round to end.
struct BotLoad {
    bool is_free = false;                ///< It plays, and has no match left of those that it asked for.
    std::optional<double> game_seconds;  ///< Its own time for a game of late, once that is known.
    std::set<int> due_against;           ///< The bots that it has matches left with, whoever asked for them.

    /// Whether games against it would hold the other up far longer than the other's own moves do.
    bool is_far_slower_than(const BotLoad& other) const {
        return game_seconds.value_or(0) > std::max(0.25, 10 * other.game_seconds.value_or(0));
    }
};

class Director {
public:
    virtual ~Director() = default;

    virtual std::unique_ptr<Director> clone() const = 0;

    /// Is given each match once, with the plan as it stands.
    virtual void add(const model::Plan& plan, const model::MatchRecord& match) = 0;

    /// For a format that stops early: whether the matches so far have ended the tournament.
    virtual bool is_decided() const { return false; }

    /// Is asked once all that was due is played. It adds rounds to the plan, or says false to finish.
    /// `left_over` matches were not played, for want of a bot.
    virtual bool schedule_next(model::Plan& plan, std::int64_t left_over) const = 0;

    /// For a format that can do without rounds. It is asked while matches are being played, and gives what
    /// the free bots play next, with the bot that asks first in each pairing.
    virtual model::Round pairings_for(const model::Plan& /*plan*/, std::span<const BotLoad> /*loads*/) const {
        return {};
    }

    /// Whether a tournament that is complete would go on, now that its bots have changed.
    virtual bool has_more(const model::Plan& /*plan*/) const { return false; }

    /// A few words in place of the progress bar, where the number of games is not known beforehand.
    virtual std::string status(const model::Plan& plan) const = 0;

    /// A warning for when play has ended, if one is due.
    virtual std::string closing_warning() const { return ""; }

    virtual std::shared_ptr<const report::Presentation> present(const model::Plan& plan) const = 0;
};

}  // namespace seabattle::contest
