// The base of the formats that store each round before it is played, and pair the next from its results. They
// wait for a round to end, so --jobs changes no game.
#pragma once

#include "arena/contest/format.hpp"
#include "arena/formats/rounds/scoreboard.hpp"

namespace seabattle::formats {

class RoundsFormat : public contest::Format {
public:
    /// It allows only withdrawals.
    std::string why_not(contest::Change change, const model::Plan& plan) const override;

    std::unique_ptr<contest::Director> director(const model::Plan& plan, const games::Game& game) const final;

    /// For a plan whose due matches are all on the board. Calls off those that are not, and adds what is to
    /// be played next. False if nothing is.
    bool schedule_next_round(model::Plan& plan, const Scoreboard& board) const;

    /// Its rounds as they stand, where they decide the places.
    virtual RoundsOutcome outcome(const model::Plan& /*plan*/, const Scoreboard& /*board*/) const {
        return {};
    }

    /// As a Director's.
    virtual model::Round pairings_for(const model::Plan& /*plan*/, const Scoreboard& /*board*/,
                                      std::span<const contest::BotLoad> /*loads*/) const {
        return {};
    }
    virtual bool has_more(const model::Plan& /*plan*/, const Scoreboard& /*board*/) const { return false; }
    virtual std::string status(const model::Plan& plan) const;
    virtual std::shared_ptr<const report::Presentation> present(const model::Plan& plan,
                                                                const Scoreboard& board) const = 0;

protected:
    virtual bool add_round(model::Plan& plan, const Scoreboard& board) const = 0;

    /// If not, a bot that comes back plays the matches that it missed.
    virtual bool calls_off_unplayed() const { return true; }

    /// False if the round is empty.
    static bool append(model::Plan& plan, model::Round round);
};

}  // namespace seabattle::formats
