// The reports of a format whose rounds decide the places, and the words for a pairing.
#pragma once

#include "arena/formats/rounds/results.hpp"
#include "arena/report/bot_tables.hpp"
#include "arena/report/presentation.hpp"

namespace seabattle::formats {

class RoundsPresentation : public report::Presentation {
public:
    explicit RoundsPresentation(RoundsOutcome outcome) : outcome_(std::move(outcome)) {}

    std::vector<int> places() const override { return outcome_.places; }
    std::optional<int> champion(const report::Results& results) const override;
    report::Headline how_won(const report::Results& results, int champion) const override;
    report::Headline headline(const report::Results& results) const override;
    std::optional<std::array<int, 2>> rivals(const report::Results& results) const override;
    std::optional<report::BracketRound> round_in_play(const report::Results& results) const override;
    std::vector<report::Table> short_tables(const report::Results& results) const override;
    Json rounds_json(const report::Results& results) const override;

protected:
    /// As `how_won`, once there is a round.
    virtual report::Headline victory(const report::Results& results, int champion) const = 0;

    /// How the latest round stands, to follow its title.
    virtual std::string course_so_far(const report::Results& results) const;

    virtual bool can_still_win(int bot) const;

    /// Whether a pairing of the latest round that ends level is played on.
    virtual bool needs_winners() const { return rounds().back().in_bracket > 0; }

    const std::vector<RoundResults>& rounds() const { return outcome_.rounds; }

private:
    bool is_open(const PairingResult& pairing) const;

    RoundsOutcome outcome_;
};

/// One for each round in which any bot is left. The winner of a pairing comes first.
std::vector<report::Table> round_tables(const model::Plan& plan, std::span<const RoundResults> rounds);

/// One that is not `is_paired` yet shows who is known to be in it.
report::BracketPairing bracket_pairing(const model::Plan& plan, const PairingResult& pairing, bool is_paired);

/// Without the pairings in which no bot is left.
report::BracketRound listed_round(const model::Plan& plan, const RoundResults& round);

std::string name_or_dash(const model::Plan& plan, int bot);

/// `3`, `2.5`.
std::string points_figure(double points);

/// What one side of a pairing scored. Empty without games.
std::string points_scored(const PairingResult& pairing, int side);

/// What there is to say beside the score, such as `within luck` or `walkover`. May be empty.
std::string pairing_remark(const PairingResult& pairing);

}  // namespace seabattle::formats
