// A knockout's rounds and bracket, and how its final was won.
#pragma once

#include "arena/formats/rounds/presentation.hpp"

namespace seabattle::formats {

class KnockoutPresentation : public RoundsPresentation {
public:
    using RoundsPresentation::RoundsPresentation;

    std::vector<report::Table> tables(const report::Results& results) const override;
    std::vector<report::Bracket> brackets(const report::Results& results) const override;

private:
    std::string victory(const report::Results& results, int champion) const override;

    /// Without those before the knockout.
    std::vector<RoundResults> bracket_rounds() const;
};

/// One that is not `is_paired` yet shows who is known to be in it.
report::BracketPairing bracket_pairing(const model::Plan& plan, const PairingResult& pairing, bool is_paired);

/// `occasion` is such as `the final`.
std::string final_sentence(const model::Plan& plan, const PairingResult& pairing, int champion,
                           std::string_view occasion);

}  // namespace seabattle::formats
